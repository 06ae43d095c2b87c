// The checked module, entry points and override values in; out comes the part that they reach, with the values baked
// in.
//
// Before: `override n = 2; var<workgroup> sums: array<f32, n * 4>;`
// After:  `var<workgroup> sums: array<f32, 8>;`

import { reachableFunctions } from '../analysis/reach.js'
import { checkEntrySizes } from '../builtins/entry-sizes.js'
import { fold } from '../builtins/fold.js'
import { binary } from '../builtins/make.js'
import { requireRange } from '../builtins/rules.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import {
  type BinaryOperator,
  constantNumber,
  type Expression,
  ExpressionKind,
  isShortCircuit,
  withArgs,
} from '../ir/expression.js'
import { type EntryFunc, entryPointsOf, type Func, type Module, makeFunc } from '../ir/module.js'
import { type Assign, type Statement, StatementKind, withParts } from '../ir/statement.js'
import { type EntryPointInfo, type Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { arrayOf, bufferOf, isView, overrideLength, pointerTo, referenceTo, type Type, TypeKind } from '../ir/types.js'
import { forEachOperand } from '../ir/walk.js'
import { Rewriter } from './rewriter.js'

/** The named entry points, or all of them. */
export function selectEntryPoints(module: Module, names: string | readonly string[] | undefined): EntryFunc[] {
  const all = entryPointsOf(module)
  if (names === undefined) return all
  const known = all.map(({ callee }) => callee.name)
  const wanted = [names].flat()
  for (const name of wanted) if (!known.includes(name)) fail(0, 'unknown-entry-point', name, known)
  return all.filter(({ callee }) => wanted.includes(callee.name))
}

export interface Specialized extends Module {
  /** The overrides that now have a value. */
  readonly baked: ReadonlyMap<Variable, Expression>
}

/**
 * Keeps what the entry points reach, or everything in a module that has none, and folds the given
 * overrides in. With `pipeline` the others take their defaults; without it they stay.
 */
export function specialize(
  module: Module,
  entryPoints: readonly EntryFunc[],
  given: ReadonlyMap<Variable, Expression>,
  pipeline: boolean,
): Specialized {
  const isLibrary = entryPoints.length === 0
  const functions = isLibrary ? module.functions : reachableFunctions(module, entryPoints)
  const used = new Set(isLibrary ? module.globals : build.NONE)
  for (const { callee } of entryPoints) for (const global of callee.uses) used.add(global)
  const structs = isLibrary ? module.structs : []
  const baked = new Map(given)
  if (!module.globals.some(({ kind }) => kind === VariableKind.Override))
    return { structs, globals: module.globals.filter((global) => used.has(global)), functions, baked }

  addOverridesBehind(module, functions, used, given)
  const baker = new OverrideBaker(baked)
  const globals: Variable[] = []
  for (const global of module.globals) {
    if (!used.has(global) || given.has(global)) continue
    if (global.kind === VariableKind.Override && pipeline)
      baked.set(global, baker.expression(global.initializer ?? fail(global.at, 'missing-override', global.name)))
    else globals.push(baker.variable(global))
  }
  return { structs, globals, functions: functions.map((func) => baker.func(func)), baked }
}

/** The rules that a browser checks only at pipeline creation, even where no override takes part. */
export function checkPipeline(module: Module): void {
  for (const func of entryPointsOf(module)) {
    const {
      subgroupSize,
      workgroupSize: [width],
    } = func.entry
    if (!subgroupSize || constantNumber(width) % constantNumber(subgroupSize) === 0) continue
    fail(
      width.at,
      'out-of-range',
      "the workgroup's width",
      String(width.detail),
      `a multiple of the subgroup size, ${subgroupSize.detail}`,
    )
  }
}

/** Adds the overrides that initial values and array counts need. */
function addOverridesBehind(
  module: Module,
  functions: readonly Func[],
  used: Set<Variable>,
  given: ReadonlyMap<Variable, Expression>,
): void {
  const addFrom = (node: Expression | null): void => {
    if (node)
      forEachOperand(
        node,
        Trait.Override,
        (operand) => operand.kind === ExpressionKind.Variable && used.add(operand.detail),
      )
  }
  for (const { parameters } of functions)
    for (const { type } of parameters) if (isView(type)) addFrom(overrideLength(type.element))
  for (const global of module.globals.toReversed()) {
    if (!used.has(global) || given.has(global)) continue
    addFrom(global.initializer)
    addFrom(overrideLength(global.type))
  }
}

class OverrideBaker {
  private readonly variables = new Map<Variable, Variable>()
  private readonly rewriter: Rewriter = new Rewriter({
    // A private variable whose initial value is baked is a new variable.
    traits: Trait.Override | Trait.Private,
    enter: (node) => this.enter(node),
    leave: (node) => fold(isView(node.type) ? withArgs(node, node.args, this.type(node.type)) : node),
    statement: (node, rewriter) => {
      if (node.kind === StatementKind.Declare)
        rewriter.emit(build.declare(this.variable(node.detail), this.expression(required(node.args[0])), node.at))
      else if (node.kind === StatementKind.Assign && node.detail)
        rewriter.emit(this.compoundAssignment(node, node.detail))
      else rewriter.descend(node)
    },
  })

  constructor(private readonly baked: ReadonlyMap<Variable, Expression>) {}

  expression(node: Expression): Expression {
    return this.rewriter.expression(node)
  }

  func(func: Func): Func {
    const parameters = func.parameters.map((parameter) => this.variable(parameter))
    return makeFunc(func.callee, this.rewriter.func(func).body, func.entry && this.entry(func.entry), parameters)
  }

  /** The declaration with its type and initial value baked. */
  variable(variable: Variable): Variable {
    const type = this.type(variable.type)
    const initializer = variable.initializer && this.expression(variable.initializer)
    if (variable.kind === VariableKind.Override || (type === variable.type && initializer === variable.initializer))
      return variable
    const root = variable.root === variable ? undefined : (this.variables.get(variable.root) ?? variable.root)
    const copy = variable.retyped(type, { initializer, root })
    this.variables.set(variable, copy)
    return copy
  }

  private enter(node: Expression): Expression | undefined {
    if (node.kind === ExpressionKind.Variable) {
      const value = this.baked.get(node.detail)
      return value?.kind === ExpressionKind.Constant
        ? build.constant(value.type, value.detail, node.at)
        : build.use(this.variables.get(node.detail) ?? node.detail, node.at)
    }
    if (!isShortCircuit(node)) return undefined
    const left = this.expression(node.args[0])
    if (left.kind !== ExpressionKind.Constant) return withArgs(node, [left, this.expression(node.args[1])])
    return left.detail === (node.detail === '||') ? left : this.expression(node.args[1])
  }

  /** `x /= zero` is as wrong as `x / zero`. */
  private compoundAssignment(node: Assign, operator: BinaryOperator): Statement {
    const [target, value] = this.rewriter.operands(node.args)
    binary(build.load(target), operator, value)
    return withParts(node, [target, value])
  }

  private type(type: Type): Type {
    if (isView(type))
      return overrideLength(type.element)
        ? (type.kind === TypeKind.Pointer ? pointerTo : referenceTo)(type.space, this.type(type.element), type.access)
        : type
    const length = overrideLength(type)
    const count = length && this.expression(length)
    if (count?.kind !== ExpressionKind.Constant) return type
    requireRange('the count', count, 1, type.kind === TypeKind.Array ? LIMITS.arrayElements : LIMITS.typeBytes)
    return type.kind === TypeKind.Array ? arrayOf(type.element, constantNumber(count)) : bufferOf(constantNumber(count))
  }

  private entry(entry: EntryPointInfo): EntryPointInfo {
    const workgroupSize = entry.workgroupSize.map((size) => this.expression(size))
    const subgroupSize = entry.subgroupSize && this.expression(entry.subgroupSize)
    checkEntrySizes(workgroupSize, subgroupSize)
    return { ...entry, workgroupSize, subgroupSize }
  }
}
