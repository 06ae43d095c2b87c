import { uniformityNeeded, uniformitySeverity } from '../../builtins/uniformity.js'
import type { DiagnosticFilter } from '../../diagnostics/filters.js'
import { required } from '../../invariant.js'
import {
  type BuiltinCall,
  baseOf,
  type Call,
  type Expression,
  ExpressionKind,
  isShortCircuit,
  pointeeOf,
  rootOf,
} from '../../ir/expression.js'
import type { Callee, Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { asView, componentCount, TypeKind } from '../../ir/types.js'
import { both, Contents, type Dependency, Node, varying } from './graph.js'
import { isLocalView, ResultUniformity, resultOf, type Scope, uniformArgument } from './rules.js'
import type { Demand, Sources, Summary } from './summary.js'

export interface Requirement {
  readonly node: Dependency
  readonly demand: Demand
  /** The call in this function, and the argument if it is not the control flow that must be uniform. */
  readonly call: Call | BuiltinCall
  readonly argument: number | undefined
}

export interface AnalysisContext {
  readonly scope: Scope
  readonly summaries: ReadonlyMap<Callee, Summary>
  readonly filters: readonly DiagnosticFilter[]
}

/**
 * The uniformity of expressions. A value's node leaves out the control flow around it; that is added
 * where it matters, when the value is stored, returned or required.
 */
export class ValueTracker {
  readonly contents = new Contents()
  readonly requirements: Requirement[] = []
  /** Each `let` and parameter; for a pointer, which memory it names. */
  readonly named = new Map<Variable, Dependency>()
  private readonly partialPointers = new Set<Variable>()

  constructor(private readonly around: AnalysisContext) {}

  value(node: Expression, flow: Dependency): Dependency {
    if ((node.traits & Trait.Runtime) === 0) return null
    switch (node.kind) {
      case ExpressionKind.Variable:
        return this.named.get(node.detail) ?? null
      case ExpressionKind.Load:
        return both(this.value(node.args[0], flow), this.pointee(node.args[0]))
      case ExpressionKind.Call:
        return this.call(node, flow)
      case ExpressionKind.Builtin:
        return this.builtin(node, flow)
      case ExpressionKind.Index:
        return both(this.value(node.args[1], flow), this.value(node.args[0], flow))
    }
    if (isShortCircuit(node)) {
      const left = this.value(node.args[0], flow)
      return both(left, this.value(node.args[1], branch(flow, left, node.args[0])))
    }
    let union: Dependency = null
    for (let i = 0; i < node.args.length; i++) union = both(union, this.value(node.args[i], flow))
    return union
  }

  declare(variable: Variable, initializer: Expression, flow: Dependency): void {
    const value = this.value(initializer, flow)
    if (variable.useType.kind === TypeKind.Reference) this.store(variable, both(value, flow), variable.at)
    else this.named.set(variable, value)
    if (isLocalView(variable) && this.isPartial(initializer)) this.partialPointers.add(variable)
  }

  /** `value` holds the uniformity of the target's indices and of the control flow too. */
  assign(target: Expression, value: Dependency, at: number): void {
    if (!isLocalView(target)) return
    const root = rootOf(target)
    this.store(root, this.isPartial(target) ? both(value, this.contents.get(root)) : value, at)
  }

  pointee(path: Expression): Dependency {
    const { space, access } = asView(path.type)
    if (access === 'read') return null
    const root = rootOf(path)
    return space === 'function'
      ? this.contents.get(root)
      : varying(
          path.at,
          () => `'${root.name}' is ${space} memory that can be written, so each invocation may read another value`,
        )
  }

  private store(variable: Variable, value: Dependency, at: number): void {
    this.contents.set(
      variable,
      value && new Node([value], { at, describe: () => `'${variable.name}' gets its value here` }),
    )
  }

  private isPartial(path: Expression): boolean {
    if (path.kind === ExpressionKind.Variable) return this.partialPointers.has(path.detail)
    // A swizzle that names every lane writes the whole vector.
    const isWhole =
      path.kind === ExpressionKind.Swizzle
        ? path.detail.length === componentCount(pointeeOf(path.args[0]))
        : path.kind === ExpressionKind.AddressOf || path.kind === ExpressionKind.Deref
    return !isWhole || this.isPartial(baseOf(path))
  }

  private call(node: Call, flow: Dependency): Dependency {
    const { name } = node.detail
    const summary = required(this.around.summaries.get(node.detail))
    const values = node.args.map((arg) => this.value(arg, flow))
    const contents = node.args.map((arg, i) =>
      arg.type.kind === TypeKind.Pointer ? both(values[i], this.pointee(arg)) : null,
    )
    this.require(flow, summary.callSite, node)
    for (let i = 0; i < values.length; i++) {
      if (summary.values[i]) this.require(both(values[i], flow), summary.values[i], node, i)
      if (summary.contents[i]) this.require(both(contents[i], flow), summary.contents[i], node, i)
    }

    const nodeFor = (sources: Sources, what: string): Dependency => {
      if (sources.varies) return varying(node.at, () => `${what} may differ between invocations`)
      const inputs: Node[] = []
      for (const i of sources.values) if (values[i]) inputs.push(values[i])
      for (const i of sources.contents) if (contents[i]) inputs.push(contents[i])
      return inputs.length > 1 ? new Node(inputs) : (inputs[0] ?? null)
    }
    for (const [i, output] of summary.outputs.entries()) {
      if (output)
        this.assign(node.args[i], both(both(nodeFor(output, `what '${name}' writes`), values[i]), flow), node.at)
    }
    return nodeFor(summary.result, `the result of '${name}'`)
  }

  private builtin(node: BuiltinCall, flow: Dependency): Dependency {
    const builtin = node.detail
    const { name } = builtin
    const { scope, filters } = this.around
    const values = node.args.map((arg) => this.value(arg, flow))
    const severity = uniformitySeverity(builtin, filters, node.at)
    if (severity !== 'off' && uniformityNeeded(builtin, filters, node.at) === scope) {
      const demand = { severity, builtin: name, at: node.at }
      const argument = uniformArgument(builtin)
      this.require(flow, demand, node)
      if (argument !== undefined) this.require(values[argument], demand, node, argument)
    }
    switch (resultOf(node, scope)) {
      case ResultUniformity.Uniform:
        return null
      case ResultUniformity.Varying:
        return varying(node.at, () => `the result of '${name}' may differ between invocations`)
      default:
        return values.reduce(both, null)
    }
  }

  private require(node: Dependency, demand: Demand | undefined, call: Call | BuiltinCall, argument?: number): void {
    if (demand) this.requirements.push({ node, demand, call, argument })
  }
}

/** The control flow under a condition. */
export function branch(flow: Dependency, value: Dependency, condition: Expression): Dependency {
  return both(flow, value && new Node([value], { at: condition.at, describe: () => 'control flow depends on it here' }))
}
