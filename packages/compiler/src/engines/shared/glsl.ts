// An engine's GLSL: the target's general options, and the little that an engine asks beyond them.
import { declaredOutputsOf, inputsOf } from '../../analysis/ports.js'
import { type Output, translate } from '../../compile.js'
import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind } from '../../ir/expression.js'
import { type EntryFunc, type Module, withFunctions } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { type Type, TypeKind } from '../../ir/types.js'
import { rewrite } from '../../lower/rewriter.js'
import { boundNamesOf, checkBoundNames } from '../../targets/glsl/bound-names.js'
import { GLSL_DIALECT, glsl } from '../../targets/glsl/index.js'
import type { GlslOptions } from '../../targets/glsl/interface.js'
import type { Job, TargetPass } from '../../targets/glsl/job.js'
import type { AddedPurpose } from '../../targets/interface.js'
import type { Backend } from '../../targets/shared/backend.js'
import { printWith } from '../../targets/shared/emit-text.js'
import { structsIn } from '../../targets/shared/host-structs.js'
import { legalName } from '../../targets/shared/namer.js'
import type { Source } from './preset.js'
import type { DrawingStage } from './program.js'

export interface GlslHost {
  /** As a message names it. */
  readonly label: string
  readonly options: Readonly<Record<DrawingStage, GlslOptions>>
  /** Finds the words that the engine defines or replaces in the text. It has the `g` flag. */
  readonly macros: RegExp
  /** False where the engine puts a statement first, after which `#extension` fails. */
  readonly takesExtensions: boolean
  /** Refuses what this engine alone cannot bind. */
  readonly check?: (job: Job, program: readonly EntryFunc[]) => void
  /** Runs after the target's own. */
  readonly pass?: TargetPass
}

export type Text = Output<'glsl' | 'wgsl'>

/** Compiles one entry point of `program`, which holds those of this file that the engine links. */
export function compileStage(
  host: GlslHost,
  { analysis, options }: Source,
  { callee, entry }: EntryFunc,
  program: readonly EntryFunc[],
): Text {
  const backend: Backend<GlslOptions> = {
    ...glsl,
    labelOf: () => host.label,
    checks: [...(glsl.checks ?? []), (job) => checkProgram(host, job, program)],
    passes: [...glsl.passes, ...(host.pass ? [host.pass] : []), dropAddedUniforms],
    emit: printWith({
      ...GLSL_DIALECT,
      legalName: (name) => legalName(name).replace(host.macros, (word) => word.toLowerCase()),
    }),
  }
  const own = host.options[entry.stage === 'vertex' ? 'vertex' : 'fragment']
  return translate(backend, analysis, {
    ...options,
    target: 'glsl',
    entryPoint: callee.name,
    glsl: { version: '300 es', sourceNames: true, widenF16: options.glsl?.widenF16, ...own },
  })
}

function checkProgram(host: GlslHost, job: Job, program: readonly EntryFunc[]): void {
  checkBoundNames(job, program)
  const bound = boundNamesOf(job, program)
  const uniforms = bound.filter(({ kind }) => kind === 'uniform')
  const members = [...structsIn(uniforms)].flatMap(({ members }) => members)
  for (const { name, at } of [...bound, ...members])
    if (name.search(host.macros) >= 0)
      job.refuse(at, `the name '${name}', which the engine replaces in GLSL`, 'it is bound by that name, so rename it')
  for (const { name, type, at } of [...uniforms, ...members])
    if (isOblong(type))
      job.refuse(
        at,
        `the uniform '${name}', a matrix that is not square`,
        'use a square matrix, or an array of vectors',
      )
  for (const { space, name, at } of job.specialized.globals)
    if (space === 'immediate') job.refuse(at, `the immediate data '${name}'`, 'make it a var<uniform>')
  if (!host.takesExtensions) for (const func of program) refuseExtensions(job, func)
  host.check?.(job, program)
}

const isOblong = (type: Type): boolean =>
  type.kind === TypeKind.Array
    ? isOblong(type.element)
    : type.kind === TypeKind.Matrix && type.count !== type.element.count

function refuseExtensions(job: Job, func: EntryFunc): void {
  const why = 'which needs an extension of WebGL'
  for (const { slot, at } of func.entry.stage === 'vertex'
    ? declaredOutputsOf(func)
    : [...inputsOf(func), ...declaredOutputsOf(func)]) {
    if (slot.interpolation === 'linear' || slot.sampling === 'sample')
      job.refuse(at, `this interpolation, ${why}`, 'use perspective or flat interpolation, at the center or centroid')
    if (slot.builtin === 'clip_distances') job.refuse(at, `clip_distances, ${why}`, 'discard in the fragment shader')
    if (slot.blendSource !== undefined) job.refuse(at, `dual-source blending, ${why}`, 'write one colour')
  }
}

/** Puts an expression in the place of each use of an added uniform for which `valueOf` gives one. */
export function supply(
  module: Module,
  job: Job,
  valueOf: (purpose: AddedPurpose, use: Expression) => Expression | undefined,
): Module {
  const supplied = new Set<Variable>()
  const { functions } = rewrite(module, {
    traits: Trait.Uniform,
    enter(node) {
      const [source] = node.args
      if (node.kind !== ExpressionKind.Load || source.kind !== ExpressionKind.Variable) return undefined
      const resource = job.resources.get(source.detail)
      const value = resource?.origin === 'added' ? valueOf(resource.purpose, node) : undefined
      if (value) supplied.add(source.detail)
      return value
    },
  })
  for (const variable of supplied) job.resources.delete(variable)
  return withFunctions(
    module,
    functions,
    module.globals.filter((global) => !supplied.has(global)),
  )
}

/** No engine sets these. On WebGL each draws from vertex and instance 0. */
const dropAddedUniforms: TargetPass = (module, job) =>
  supply(module, job, (purpose, { type, at }) =>
    purpose === 'base-vertex' || purpose === 'first-instance'
      ? build.zero(type)
      : job.refuse(at, "a texture's count of levels, which WebGL cannot ask for", 'pass the count in a uniform'),
  )
