// Turns a case into a scene, as a host would: from the reflection of each entry point alone.
import { compile, reflect } from '../../built.js'
import { showOnDawn } from '../../oracles/dawn.js'
import { showOnGl, showOnVulkan } from '../../oracles/drivers.js'
import type { Answer } from '../../oracles/job.js'
import type { Binding, Pass, Scene } from '../../oracles/scene.js'
import { spirvVal } from '../targets/spirv.js'
import { type Case, type CasePass, TARGET_SIZE } from './case.js'

const KINDS = [
  ['uniform', /^uniform/],
  ['storage', /buffer$/],
  ['sampler', /sampler$/],
  ['storage-texture', /storage/],
  ['texture', /texture$/],
] as const

function indexOf({ buffers = {}, textures = {}, samplers = {} }: Case, name: string): number {
  const holder = [buffers, textures, samplers].find((each) => name in each)
  if (!holder) throw new Error(`the case has no '${name}'`)
  return Object.keys(holder).indexOf(name)
}

const bindingOf = (test: Case, { name, kind, sampler, group, binding, space = group, slot = binding }): Binding => ({
  set: space,
  binding: slot,
  kind: KINDS.find(([, pattern]) => pattern.test(kind))[0],
  resource: indexOf(test, name),
  sampler: sampler && indexOf(test, sampler.name),
})

function fixedFunction(test: Case, { attributes = [], colors = [], depth }: CasePass): Binding[] {
  const at = (binding, kind, name) => ({ binding, kind, resource: indexOf(test, name) })
  return [
    ...attributes.map(([name, stepMode], location) => at(location, stepMode, name)),
    ...colors.map((name, location) => at(location, 'color', name)),
    ...(depth ? [at(0, 'depth', depth)] : []),
  ]
}

/** `translate` gives an entry point's code and description. `supply` gives a pass what the translation added. */
function sceneFor(test: Case, translate, supply: (pass: Pass, added, stages, casePass: CasePass) => void): Scene {
  const passes = test.passes.map((casePass) => {
    const stages = casePass.entries.map(translate)
    const all = stages.flatMap(({ resources }) => resources)
    const resources = [...new Map(all.map((resource) => [JSON.stringify(resource), resource])).values()]
    const isAdded = ({ origin }) => origin === 'added'
    const pass = {
      stages: stages.map(({ code, name, outputName = name }) => ({ shader: code, entry: outputName })),
      counts: casePass.counts,
      bindings: [
        ...resources.filter((each) => !isAdded(each)).map((each) => bindingOf(test, each)),
        ...fixedFunction(test, casePass),
      ],
    }
    supply(pass, resources.filter(isAdded), stages, casePass)
    return pass
  })
  const [buffers, textures, samplers] = [test.buffers, test.textures, test.samplers].map((each) =>
    Object.values(each ?? {}),
  )
  return { buffers, textures, samplers, passes }
}

const translated = (test: Case, options) => (entryPoint: string) => {
  const { code, entryPoints } = compile(test.source, { ...options, entryPoint })
  return { ...entryPoints[0], code }
}

export function onDawn(test: Case): Promise<Answer> {
  const { entryPoints } = reflect(test.source)
  const asWritten = (entry: string) => ({ ...entryPoints.find(({ name }) => name === entry), code: test.source })
  return showOnDawn(
    sceneFor(test, asWritten, (pass) => {
      pass.immediates = test.buffers?.immediates
    }),
  )
}

export const onVulkan = (spirv) => async (test: Case) => {
  const scene = sceneFor(test, translated(test, { target: 'spirv', spirv }), (pass, added, stages) => {
    const pushed = new Float32Array(Math.max(...stages.map((stage) => stage.spirv.pushConstantSize)) / 4)
    const values = { immediates: test.buffers?.immediates, 'depth-range': [0, 1] }
    for (const { purpose, offset = 0 } of added) pushed.set(values[purpose], offset / 4)
    pass.immediates = pushed
  })
  const errors = await spirvVal(scene.passes.flatMap(({ stages }) => stages.map(({ shader }) => ({ code: shader }))))
  const error = errors.find(Boolean)
  return error ? { ok: false, error } : showOnVulkan(scene)
}

export const onGl = (version: string) => async (test: Case) => {
  const options = { target: 'glsl', glsl: { version, orientation: 'flipped' } }
  const scene = sceneFor(test, translated(test, options), (pass, added, _stages, { counts }) => {
    const values = {
      'texture-levels': ({ name }) => Uint32Array.of(test.textures[name].levels),
      'texture-samples': ({ name }) => Uint32Array.of(test.textures[name].samples),
      'first-instance': () => Uint32Array.of(counts[3]),
      'base-vertex': () => Uint32Array.of(0),
      'target-height': () => Float32Array.of(TARGET_SIZE),
    }
    pass.uniforms = {}
    for (const { purpose, outputName, slot, texture } of added)
      if (purpose === 'immediates')
        pass.bindings.push({ binding: slot, kind: 'uniform', resource: indexOf(test, purpose) })
      else pass.uniforms[outputName] = values[purpose](texture)
  })
  // ES has no 1D textures.
  if (version.endsWith('es'))
    scene.textures = scene.textures.map((each) => (each.dimension === '1d' ? { ...each, dimension: '2d' } : each))
  return showOnGl(scene)
}
