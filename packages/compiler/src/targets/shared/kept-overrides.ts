// What the host is told of the overrides that an output leaves open, and of those that it cannot.

import { addOverridesBehind, overridesBehind } from '../../analysis/override-uses.js'
import type { Expression } from '../../ir/expression.js'
import type { Variable } from '../../ir/symbols.js'
import type { KeptOverrides } from '../../lower/overrides.js'
import type { Job, OutputEntryPoint } from './backend.js'

const inSourceOrder = (variables: Iterable<Variable>): Variable[] => [...variables].sort((a, b) => a.at - b.at)

/** Each entry point with the kept overrides that it uses statically, through defaults and lengths too. */
export function withOverrides(entryPoints: OutputEntryPoint[], kept: KeptOverrides, job: Job): OutputEntryPoint[] {
  const { baked } = job.specialized
  const outputNames = new Map([...job.hostConstants].map(([{ origin }, { outputName }]) => [origin, outputName]))
  const callees = new Map(job.entryPoints.map(({ callee }) => [callee.name, callee]))
  return entryPoints.map((described) => {
    const used = new Set(callees.get(described.name)?.uses)
    addOverridesBehind(used, (variable) => !baked.has(variable))
    const overrides = inSourceOrder(used).flatMap((variable) => {
      const { name } = variable
      const slot = kept.get(variable)
      return slot === undefined ? [] : { name, outputName: outputNames.get(variable) ?? name, slot }
    })
    return { ...described, overrides }
  })
}

/** Refuses a `feature` that follows overrides by way of these values, and names the ones to bake. */
export function refuseToKeep(job: Job, feature: string, values: readonly Expression[], otherWays = ''): never {
  const isKept = ({ origin }: Variable): boolean => job.specialized.kept?.has(origin) ?? false
  const names = inSourceOrder(overridesBehind(values, (variable) => !isKept(variable)))
    .filter(isKept)
    .map(({ name }) => name)
  const quoted = names.map((name) => `'${name}'`).join(' and ')
  const [subject, pronoun] = names.length > 1 ? [`overrides ${quoted} are`, 'them'] : [`override ${quoted} is`, 'it']
  return job.refuse(
    Math.max(...values.map(({ at }) => at), 0),
    `${feature}, while the ${subject} kept`,
    `bake ${quoted} in: set ${pronoun} with the 'overrides' option or 'override.${names[0]}=' in an import, or leave ${pronoun} out of 'keepOverrides'${otherWays}`,
  )
}
