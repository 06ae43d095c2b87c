import { verifierOf } from '../../../packages/compiler/test/lowering.js'
import { analyze, compile, reflect, validate } from '../../built.js'
import { asHostSets } from '../judges/late-overrides.js'
import { judged, thrownOutcome } from '../outcome.js'
import { readPack } from '../shared.js'

export const corpusRows = () => readPack('corpus')

/** Translates every entry point of each row, validating the IR between passes, and has `judge` compile the results. */
export const translating = (options, judge) => async (corpus) => {
  const outcomes = new Map()
  const shaders = []
  for (const row of corpus) {
    const { id, source, onlyStage } = row
    const overrides = options.keepOverrides ? undefined : row.overrides
    try {
      const shader = analyze(source)
      // The built package shows no IR, so the source's passes stand in for its own.
      const verify = verifierOf(source)
      for (const { name, stage } of reflect(shader).entryPoints) {
        if (onlyStage && stage !== onlyStage) continue
        const { code, entryPoints } = compile(shader, { ...options, overrides, entryPoint: name })
        verify({ ...options, overrides, entryPoint: name })
        const late = options.keepOverrides && (await asHostSets(row, code, entryPoints[0]))
        shaders.push({ ...entryPoints[0], id, code, entry: entryPoints[0].outputName, ...late })
      }
      outcomes.set(id, judged(id))
    } catch (thrown) {
      outcomes.set(id, thrownOutcome(id, thrown))
    }
  }
  for (const [i, error] of (await judge(shaders)).entries())
    if (error) outcomes.set(shaders[i].id, judged(shaders[i].id, error))
  return [...outcomes.values()]
}

export const corpusSuites = [
  {
    name: 'corpus/checker',
    rows: corpusRows,
    run: (corpus) =>
      corpus.map(({ id, source }) =>
        judged(id, validate(source).find(({ severity }) => severity === 'error')?.message),
      ),
  },
]
