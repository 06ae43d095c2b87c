// Our verdict on compatibility mode against Dawn's, for each entry point that Dawn can build in core WebGPU. And our
// verdict on the other targets against `compile`.
import { ACCEPTED, REFUSED, WARNED } from '../../../packages/compiler/test/compat-examples.js'
import { analyze, checkTarget, compile, reflect, ShaderError } from '../../built.js'
import { compatDevice, nullDevice } from '../../oracles/dawn-null.js'
import { failedWithMessage, judged, judgeEach } from '../outcome.js'
import { build, errorIn } from '../reflection/pipelines.js'
import { readPack, realShaders } from '../shared.js'

async function judge(rows) {
  const [core, compat] = [await nullDevice(), await compatDevice()]
  const outcomes = []
  for (const row of rows) {
    const shader = analyze(row.source)
    const { entryPoints } = reflect(shader)
    // With no fragment shader in the file, one in another file reads a vertex shader's outputs.
    const isRead = entryPoints.every(({ stage }) => stage !== 'fragment')
    for (const { name } of entryPoints) {
      const id = `${row.id}:${name}`
      const reflection = reflect(shader, { entryPoint: name })
      const errorOn = (device) => errorIn(device, () => build(device, row, reflection, 'auto', isRead))
      const theirs = await errorOn(compat)
      const unbuilt = theirs && (await errorOn(core))
      if (unbuilt) {
        outcomes.push({ id, status: 'refused', detail: unbuilt })
        continue
      }
      const found = checkTarget(shader, { target: 'compat', entryPoint: name, overrides: row.overrides })
      const ours = found.find(({ severity }) => severity === 'error')
      const fault =
        Boolean(ours) !== Boolean(theirs) && (ours ? `only we say: ${ours.message}` : `only Dawn says: ${theirs}`)
      outcomes.push({
        ...judged(id, fault),
        groups: [theirs ? 'Dawn refuses' : found.length > 0 ? 'Dawn builds, and we warn' : 'Dawn builds'],
      })
    }
  }
  return outcomes
}

/** The passes go on after a refusal. They must not crash there, and must still find the one that `compile` throws. */
function disagreementOf({ source, overrides }) {
  const shader = analyze(source)
  const strictest = { glsl: { version: '300 es' }, hlsl: { shaderModel: '5.1' }, msl: { version: '2.1' }, overrides }
  for (const target of ['glsl', 'hlsl', 'msl']) {
    const found = checkTarget(shader, { ...strictest, target }).map(({ message }) => message)
    const thrown = reflect(shader).entryPoints.flatMap(({ name }) => {
      try {
        compile(shader, { ...strictest, target, entryPoint: name })
        return []
      } catch (error) {
        if (error instanceof ShaderError) return error.diagnostics[0].message
        throw error
      }
    })
    if (thrown.some((message) => !found.includes(message)) || (thrown.length === 0 && found.length > 0))
      return `${target}: compile says [${thrown}], and the check [${found}]`
  }
  return undefined
}

const examples = () => [
  ...Object.entries({ ...REFUSED, ...WARNED }).map(([id, [source]]) => ({ id, source })),
  ...Object.entries(ACCEPTED).map(([id, source]) => ({ id, source })),
]

export const suites = [
  { name: 'compat/rules', rows: examples, run: judge },
  { name: 'compat/corpus', rows: () => readPack('corpus'), slow: true, mayRefuse: true, run: judge },
  {
    name: 'compat/translations',
    rows: () => readPack('corpus'),
    slow: true,
    run: (rows) => judgeEach(rows, disagreementOf, failedWithMessage),
  },
  { name: 'compat/real-shaders', rows: realShaders, rowsPerSample: 0.01, slow: true, mayRefuse: true, run: judge },
]
