// Textures, draws and subgroups by value, against Dawn.
import { toBytes, toWords } from '../../oracles/bytes.js'
import { judgeEach, thrownOutcome } from '../outcome.js'
import type { Case } from '../scenes/case.js'
import { onDawn, onGl, onVulkan } from '../scenes/hosts.js'
import { casesForJs, onJs } from '../scenes/js-host.js'
import { samplingCases } from '../scenes/sampling.js'
import { stageCases } from '../scenes/stages.js'
import { subgroupCases } from '../scenes/subgroups.js'
import { texelCases } from '../scenes/texels.js'

const ROUNDING = 1e-6

/** [name, contents at the start, whether they are floats], in the order of an answer. */
const contentsOf = ({ buffers = {}, textures = {} }: Case) => [
  ...Object.entries(buffers).map(([name, words]) => [name, words, words instanceof Float32Array]),
  ...Object.entries(textures).map(([name, { bytes, format }]) => [name, bytes, format.endsWith('32float')]),
]

function difference(test: Case, ours: Uint8Array[], dawns: Uint8Array[]): string | undefined {
  const contents = contentsOf(test)
  if (contents.every(([, before], i) => toBytes(before).equals(dawns[i]))) return 'the case writes nothing on Dawn'
  for (const [i, [name, , isFloat]] of contents.entries()) {
    const [got, want] = [ours[i], dawns[i]].map((bytes) => (isFloat ? new Float32Array(toWords(bytes).buffer) : bytes))
    const tolerance = isFloat ? (test.tolerance ?? ROUNDING) : 0
    const wrong = [...want.keys()].filter((at) => !(Math.abs(got[at] - want[at]) <= tolerance))
    const shown = wrong.slice(0, 4).map((at) => `[${at}] is ${got[at]}, not ${want[at]}`)
    if (wrong.length > 0)
      return `${wrong.length} ${isFloat ? 'floats' : 'bytes'} of '${name}' differ: ${shown.join('; ')}`
  }
}

async function faultOn(host, test: Case): Promise<string | undefined> {
  const ours = await host(test)
  const dawns = await onDawn(test)
  if (!dawns.ok) return `Dawn: ${dawns.error}`
  return ours.ok ? difference(test, ours.buffers, dawns.buffers) : ours.error
}

const HOSTS = {
  spirv: onVulkan({}),
  'spirv-1.6': onVulkan({ version: '1.6' }),
  'glsl-450': onGl('450'),
  'glsl-310es': onGl('310 es'),
  js: onJs(),
}

const suitesOf = (kind: string, rows, hosts: string[], more = {}) =>
  hosts.map((host) => ({
    name: `${kind}/${host}`,
    rows: host === 'js' ? () => casesForJs(rows()) : rows,
    run: (cases) => judgeEach(cases, (test) => faultOn(HOSTS[host], test), thrownOutcome),
    mayRefuse: host === 'glsl-310es',
    ...more,
  }))

const textureCases = () => [...samplingCases(), ...texelCases()]

export const textureSuites = suitesOf('textures', textureCases, ['spirv', 'glsl-450', 'glsl-310es', 'js'], {
  slow: true,
  rowsPerSample: 1 / 3,
})
export const stageSuites = suitesOf('stages', stageCases, Object.keys(HOSTS))
export const subgroupSuites = suitesOf('subgroups', subgroupCases, ['spirv', 'spirv-1.6', 'js'])
