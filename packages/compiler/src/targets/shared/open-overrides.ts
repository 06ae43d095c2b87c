// Before: `override side = 2; override area = side * side; var<private> left = area;`
// After:  `side` as a constant that the host sets, `fn area() -> i32`, and `left = area()` first in each entry point

import { overridesBehind } from '../../analysis/override-uses.js'
import { staticUses } from '../../analysis/reach.js'
import { binary, builtin, cast } from '../../builtins/make.js'
import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind, NO_SOURCE } from '../../ir/expression.js'
import { type Func, type Module, makeFunc, withBody, withFunctions } from '../../ir/module.js'
import { makeCallee, Variable, VariableKind } from '../../ir/symbols.js'
import { BOOL, overrideLength, TypeKind } from '../../ir/types.js'
import { OverrideRewriter } from '../../lower/override-rewriter.js'
import type { KeptOverrides } from '../../lower/overrides.js'
import type { Job, TargetPass } from './backend.js'
import { refuseToKeep } from './kept-overrides.js'
import { hostNamesOf } from './override-names.js'
import { type OverrideStyle, openConstant, SizeBuilder } from './override-sizes.js'

/**
 * Leaves the kept overrides to the host. What follows from them becomes plain code, so that every later pass guards it
 * for any value, and the driver folds it once the values are known. Only what a size needs stays at module scope.
 *
 * Afterwards an override is either one of the job's `hostConstants`, or a step of a size.
 */
export function openOverrides(style: OverrideStyle): TargetPass {
  return (module, job) => {
    const { kept } = job.specialized
    return kept && module.globals.some(isOverride) ? new Opener(module, job, kept, style).open() : module
  }
}

const isOverride = ({ kind }: Variable): boolean => kind === VariableKind.Override

/** Whether its value is the host's or a fixed default, and never follows other overrides. */
export const standsAlone = ({ initializer }: Variable): boolean =>
  !initializer || initializer.kind === ExpressionKind.Constant

class Opener {
  private readonly globals: Variable[] = []
  private readonly functions: Func[] = []
  /** What stands for an override in code, and in a size. */
  private readonly values = new Map<Variable, Expression>()
  private readonly constants = new Map<Variable, Expression>()
  /** The private variables that entry points must now set, with their values. */
  private readonly starts = new Map<Variable, Expression>()
  private readonly sizes: SizeBuilder
  private readonly rewriter: OverrideRewriter
  private readonly hostNames: ReadonlyMap<Variable, string> | undefined

  constructor(
    private readonly module: Module,
    private readonly job: Job,
    private readonly kept: KeptOverrides,
    private readonly style: OverrideStyle,
  ) {
    this.sizes = new SizeBuilder(job, style, this.constants, this.globals)
    this.rewriter = new OverrideRewriter(this.values, (size, name) => this.sizes.size(size, name))
    this.hostNames = style.mechanism === 'specialization' ? undefined : hostNamesOf(job.source)
  }

  open(): Module {
    const { module, functions } = this
    const sizing = overridesBehind([
      ...module.globals.map(({ type }) => overrideLength(type)),
      ...module.functions.flatMap(({ entry }) => (entry ? [...entry.workgroupSize, entry.subgroupSize] : [])),
    ])
    for (const global of module.globals) {
      if (!isOverride(global)) this.variable(global)
      else if (standsAlone(global)) this.replace(global, this.leaveAsItIs(global))
      else if (sizing.has(global)) this.replace(global, this.deriveForSize(global))
      else this.derive(global)
    }
    const startsOf = staticUses([...this.starts.keys()])
    for (const original of module.functions) {
      const func = this.rewriter.func(original)
      const prologue = (func.entry ? startsOf(func.callee) : []).map((variable) =>
        build.assign(build.use(variable), required(this.starts.get(variable)), variable.at),
      )
      functions.push(prologue.length > 0 ? withBody(func, [...prologue, ...func.body]) : func)
    }
    return withFunctions(module, functions, this.globals)
  }

  private variable(global: Variable): void {
    const { type, initializer, name } = global
    const length = overrideLength(type)
    if (length && type.kind === TypeKind.Buffer) refuseToKeep(this.job, `the size of the buffer '${name}'`, [length])
    if (!initializer || standsAlone(global)) return void this.globals.push(this.rewriter.variable(global))

    if (this.job.entryPoints.length === 0)
      refuseToKeep(this.job, `the initial value of '${name}' in a shader with no entry point`, [initializer])
    const unset = this.rewriter.variable(global, null)
    this.globals.push(unset)
    this.starts.set(unset, this.rewriter.expression(initializer))
  }

  private leaveAsItIs({ name, at, type, initializer, origin }: Variable): Expression {
    return this.leaveToHost(openConstant(name, at, type, initializer, origin))
  }

  private leaveToHost(variable: Variable, presence?: Variable): Expression {
    const { origin } = variable
    const outputName = this.hostNames?.get(origin) ?? origin.name
    this.job.hostConstants.set(variable, { outputName, slot: required(this.kept.get(origin)), presence })
    this.globals.push(variable)
    return build.use(variable)
  }

  private replace(override: Variable, constant: Expression): void {
    const { name, type } = override
    this.constants.set(override, constant)
    // FXC folds an expression of constants as it does a size, but one of variables rightly.
    if (!this.style.suitsFxc || type === BOOL) return void this.values.set(override, constant)
    const details = { space: 'private', initializer: constant } as const
    const copy = new Variable(VariableKind.Var, `${name}_value`, NO_SOURCE, type, details)
    this.globals.push(copy)
    this.values.set(override, build.read(copy))
  }

  /** What the host gave for an override whose default follows others, and whether it gave anything. */
  private given({ name, at, type, origin }: Variable): [value: Expression, isGiven: Expression] {
    const standIn = (suffix: string, placeholder: number): Variable =>
      openConstant(`${name}_${suffix}`, at, type, cast(type.scalar, build.u32(placeholder)), origin)
    const value = standIn('given', 0)
    if (this.style.mechanism !== 'specialization') {
      const presence = openConstant(`has_${name}`, NO_SOURCE, BOOL, null)
      const given = this.leaveToHost(value, presence)
      this.globals.push(presence)
      return [given, build.use(presence)]
    }
    // SPIR-V cannot ask whether a constant was set. Two with one SpecId and different defaults agree only if it was.
    const given = this.leaveToHost(value)
    return [given, binary(given, '==', this.leaveToHost(standIn('twin', 1)))]
  }

  private deriveForSize(override: Variable): Expression {
    const { sizes } = this
    let value = sizes.lower(required(override.initializer))
    if (this.kept.has(override.origin)) value = sizes.choose(value, ...this.given(override))
    return sizes.named(value, override.name, override.at)
  }

  private derive(override: Variable): void {
    const { name, at, type, initializer, origin } = override
    let value = this.rewriter.expression(required(initializer))
    if (this.kept.has(origin)) value = builtin('select', [value, ...this.given(override)])
    const callee = makeCallee(name, at, [], type)
    this.functions.push(makeFunc(callee, [build.returns(value, at)]))
    this.values.set(override, build.call(callee, []))
  }
}
