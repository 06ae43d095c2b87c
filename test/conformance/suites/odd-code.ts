// The valid rows of the validation pack hold odd code that the corpus lacks, so each target translates them too.
import { checkMsl } from '../../oracles/metal/check.js'
import { glslang } from '../judges/glslang.js'
import { dxc } from '../judges/hlsl-compilers.js'
import { readPack } from '../shared.js'
import { spirvVal } from '../targets/spirv.js'
import { translating } from './corpus.js'

const needsNoValues = (source) => /@(vertex|fragment|compute)/.test(source) && !source.includes('override')

const rows = () =>
  readPack('validation').filter(
    ({ expect, source }) => expect === 'pipeline-valid' || (expect === 'valid' && needsNoValues(source)),
  )

export const oddCodeSuites = [
  ['spirv', { target: 'spirv', spirv: { debugInfo: true } }, spirvVal],
  ['msl-types', { target: 'msl' }, checkMsl],
  ['hlsl-dxc', { target: 'hlsl' }, dxc],
  ['glsl-450', { target: 'glsl', glsl: { version: '450' } }, glslang],
].map(([name, options, judge]) => ({
  name: `odd-code/${name}`,
  rows,
  run: translating(options, judge),
  mayRefuse: name !== 'spirv',
  slow: true,
}))
