// The names of the source that a host binds by, under `sourceNames` and `looseUniforms`. None can be respelt, so GLSL
// must allow each, and they share one scope.
import { inputsOf } from '../../analysis/ports.js'
import { reachableFunctions } from '../../analysis/reach.js'
import { texturePairs } from '../../analysis/texture-pairs.js'
import { problem } from '../../diagnostics/problem.js'
import { type EntryFunc, entryPointsOf, withFunctions } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { type Type, TypeKind } from '../../ir/types.js'
import { structsIn } from '../shared/host-structs.js'
import { hasLooseUniforms, hasSourceNames, isWebGl } from './features.js'
import type { Job } from './job.js'
import { faultInGlobalName, faultInMemberName } from './reserved.js'

export interface BoundName {
  readonly kind: 'uniform' | 'buffer' | 'texture' | 'attribute'
  readonly name: string
  readonly type: Type
  readonly at: number
}

/** A member of a uniform struct, or a uniform of any other type. */
export interface LooseUniform extends BoundName {
  readonly offset: number
}

export const looseUniformsOf = ({ name, type, at }: Variable): LooseUniform[] =>
  type.kind === TypeKind.Struct
    ? type.members.map(({ name, type, at, offset }) => ({ kind: 'uniform', name, type, at, offset }))
    : [{ kind: 'uniform', name, type, at, offset: 0 }]

/** The job's entry point, and the one that it links with, where the file leaves no choice. */
function programOf({ entryPoints, source }: Job): readonly EntryFunc[] {
  const stage = entryPoints[0]?.entry.stage
  if (stage === undefined || stage === 'compute') return entryPoints
  const others = entryPointsOf(source).filter(({ entry }) => entry.stage !== stage && entry.stage !== 'compute')
  return others.length === 1 ? [...entryPoints, ...others] : entryPoints
}

/** A library, which has no entry point, uses them all. */
export const resourcesOf = ({ source }: Job, program: readonly EntryFunc[]): Variable[] =>
  source.globals.filter(
    (global) => global.isResource && (program.length === 0 || program.some(({ callee }) => callee.uses.has(global))),
  )

/** In the order of the source. */
export function boundNamesOf(job: Job, program: readonly EntryFunc[]): BoundName[] {
  const names = resourcesOf(job, program).flatMap((resource): BoundName[] => {
    const { name, type, at, space } = resource
    if (space === 'uniform' && hasLooseUniforms(job)) return looseUniformsOf(resource)
    if (!hasSourceNames(job) || type.kind === TypeKind.Sampler) return []
    return [{ kind: space === 'handle' ? 'texture' : 'buffer', name, type, at }]
  })
  if (hasSourceNames(job))
    for (const func of program.filter(({ entry }) => entry.stage === 'vertex'))
      for (const { name, type, at, slot } of inputsOf(func))
        if (!slot.builtin) names.push({ kind: 'attribute', name, type, at })
  return names.sort((a, b) => a.at - b.at)
}

/** By texture, the one sampler that the program uses it with. */
export function samplersOf(job: Job, program = programOf(job)): Map<Variable, Variable> {
  const { source } = job
  const reached = program.length === 0 ? source : withFunctions(source, reachableFunctions(source, program))
  const samplers = new Map<Variable, Variable>()
  for (const [texture, used] of texturePairs(reached)) {
    const [first, second] = [...used].filter((sampler) => sampler !== null)
    if (second)
      job.refuse(
        texture.at,
        `the texture '${texture.name}' with two samplers, '${first.name}' and '${second.name}'`,
        'a texture that is bound by its name brings one sampler state; use one sampler, or bind a second texture',
      )
    if (first) samplers.set(texture, first)
  }
  return samplers
}

export function checkBoundNames(job: Job, program = programOf(job)): void {
  if (!hasSourceNames(job) && !hasLooseUniforms(job)) return
  const seen = new Map<string, BoundName>()
  for (const bound of boundNamesOf(job, program)) {
    const { kind, name, at } = bound
    const fault = faultInGlobalName(name)
    if (fault) job.refuse(at, `the ${kind} '${name}', ${fault}`, 'the host binds it by that name, so rename it')
    const earlier = seen.get(name)
    if (earlier) {
      const wayOut = 'the host binds both by that name alone, so rename one'
      const refusal = problem(at, 'unsupported-on-target', `two things named '${name}'`, job.label, wayOut)
      if (earlier.at === at) throw refusal.note('two uniform variables have this struct; give each a struct of its own')
      throw refusal.note(`the first is this ${earlier.kind}`, earlier.at)
    }
    seen.set(name, bound)
    if (kind === 'uniform') checkParts(job, bound)
  }
  if (hasSourceNames(job)) samplersOf(job, program)
}

const isArrayOfArrays = (type: Type): boolean => type.kind === TypeKind.Array && type.element.kind === TypeKind.Array

/** The host sets each part of a uniform by its path, such as `lights[0].colour`. */
function checkParts(job: Job, uniform: BoundName): void {
  const members = [...structsIn([uniform])].flatMap(({ members }) => members)
  for (const { name, at } of members) {
    const fault = faultInMemberName(name)
    if (fault) job.refuse(at, `the member '${name}', ${fault}`, 'the host sets it by that name, so rename it')
  }
  for (const { name, type, at } of [uniform, ...members])
    if (isWebGl(job) && isArrayOfArrays(type))
      job.refuse(at, `'${name}', an array of arrays, as a plain uniform`, 'flatten it into one array')
}
