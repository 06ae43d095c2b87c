import { uniformityNeeded } from '../../builtins/uniformity.js'
import type { DiagnosticFilter } from '../../diagnostics/filters.js'
import { type Call, type Expression, ExpressionKind, isShortCircuit, type Load, rootOf } from '../../ir/expression.js'
import type { Func, Module } from '../../ir/module.js'
import { type Block, type Loop, type Statement, StatementKind } from '../../ir/statement.js'
import { type Callee, type Variable, VariableKind } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { forEachExpression } from '../../ir/walk.js'
import { isLocalView, isUniformInput, ResultUniformity, resultOf, type Scope, uniformArgument } from './rules.js'

/** Statements and operands without these hold no call that needs uniformity, and none that writes through a pointer. */
const CALLS = Trait.Call | Trait.Collective | Trait.Effect

/** A function whose loops have not settled after this many walks is left to the full analysis. */
const MOST_WALKS = 6

/**
 * Tries to prove that no call can be reported, at a fraction of the cost of the graph. It is stricter than the
 * specification, so false means only that the full analysis must decide. `functions` are all that lead to a call that
 * needs uniformity, each after those that it calls.
 */
export function isPlainlyUniform(
  module: Module,
  functions: readonly Func[],
  scope: Scope,
  filters: readonly DiagnosticFilter[],
): boolean {
  const proof = new QuickProof(module, scope, filters)
  for (const func of functions) if (!proof.passes(func)) return false
  return true
}

/**
 * Walks backwards from each such call, and gathers the conditions and variables that it rests on. All of those must be
 * uniform everywhere, so the order of a variable's assignments plays no part.
 */
class QuickProof {
  /** The functions, variables, loops and lending calls that must be uniform. */
  private readonly needed = new Set<Callee | Variable | Statement | Call>()
  /** Whether the function in hand has a variable in `needed`. */
  private needsVariables = false
  /** The calls in the function in hand that may write a variable through a pointer. */
  private readonly lending: Call[] = []
  /** The functions whose results and writes may vary although their arguments do not. Found on first use. */
  private varying: Set<Callee> | undefined
  private isInLoop = false
  /** Whether a loop has added to `needed`, and so its later statements need another look. */
  private isUnsettled = false
  private inDoubt = false

  constructor(
    private readonly module: Module,
    private readonly scope: Scope,
    private readonly filters: readonly DiagnosticFilter[],
  ) {}

  passes(func: Func): boolean {
    this.needsVariables = false
    let walks = 0
    do {
      this.isUnsettled = false
      this.block(func.body, false)
      for (let call = this.lending.pop(); call; call = this.lending.pop())
        if (!this.needed.has(call) && this.writesNeeded(call)) {
          this.needed.add(call)
          this.isUnsettled = true
        }
      if (this.inDoubt || ++walks > MOST_WALKS) return false
    } while (this.isUnsettled)
    this.needed.add(func.callee)
    if (func.entry && this.needsVariables)
      for (const input of func.parameters)
        if (this.needed.has(input) && !isUniformInput(input, func, this.scope)) return false
    return true
  }

  /** Whether something in the block needs uniform control flow. `later` says so of what may run after it. */
  private block(block: Block, later: boolean): boolean {
    let needs = false
    for (let i = block.length - 1; i >= 0; i--) {
      const node = block[i]
      const mayMatter = node.traits & CALLS || this.needsVariables || later || needs
      if (mayMatter && this.statement(node, later || needs)) needs = true
    }
    return needs
  }

  private statement(node: Statement, later: boolean): boolean {
    const { kind, args } = node
    let needs = false
    switch (kind) {
      case StatementKind.Declare:
        needs = this.needsVariables && this.needed.has(node.detail)
        break
      case StatementKind.Assign:
        needs = this.needsVariables && isLocalView(args[0]) && this.needed.has(rootOf(args[0]))
        break
      case StatementKind.Block:
        return this.block(node.blocks[0], later)
      case StatementKind.If:
      case StatementKind.Switch: {
        // A `break` alone does not keep invocations apart past the end of a switch.
        const escapes =
          later && (node.kind === StatementKind.If || (node.traits & (Trait.Return | Trait.Continue)) !== 0)
        for (let i = 0; i < node.blocks.length; i++) if (this.block(node.blocks[i], escapes)) needs = true
        break
      }
      case StatementKind.Loop:
        return this.loop(node, later)
      case StatementKind.BreakIf:
        needs = later
        break
      case StatementKind.Break:
      case StatementKind.Continue:
      case StatementKind.Return:
        return (args[0] !== undefined && this.calls(args[0])) || later
    }
    if (needs) for (let i = 0; i < args.length; i++) this.require(args[i])
    if (node.traits & CALLS) for (let i = 0; i < args.length; i++) if (this.calls(args[i])) needs = true
    return needs
  }

  /** If any part of a loop needs uniform control flow, so does every lap, and every jump in it. */
  private loop(node: Loop, later: boolean): boolean {
    const { args, blocks } = node
    const { isInLoop } = this
    this.isInLoop = true
    const isKnown = (later && (node.traits & Trait.Return) !== 0) || this.needed.has(node)
    const inContinuing = this.block(blocks[1], isKnown)
    const inBody = this.block(blocks[0], isKnown)
    const needs = (args[0] !== undefined && this.calls(args[0])) || isKnown || inContinuing || inBody
    if (needs && !isKnown) this.add(node)
    if (needs && args[0]) this.require(args[0])
    this.isInLoop = isInLoop
    return needs
  }

  /** Whether the expression holds a call that needs uniform control flow. Requires what such calls need of values. */
  private calls(node: Expression): boolean {
    if ((node.traits & CALLS) === 0) return false
    const { args } = node
    let needs = false
    for (let i = 0; i < args.length; i++) {
      if (!this.calls(args[i])) continue
      needs = true
      if (i === 1 && isShortCircuit(node)) this.require(node.args[0])
    }
    if (node.kind === ExpressionKind.Builtin) {
      const builtin = node.detail
      if (uniformityNeeded(builtin, this.filters, node.at) !== this.scope) return needs
      const argument = uniformArgument(builtin)
      if (argument !== undefined) this.require(args[argument])
      return true
    }
    return (node.kind === ExpressionKind.Call && this.call(node)) || needs
  }

  private call(node: Call): boolean {
    const { args, detail: callee } = node
    if (args.some(isLocalView)) {
      if (this.needed.has(node)) {
        this.require(node)
        return true
      }
      this.lending.push(node)
    }
    if (!this.needed.has(callee)) return false
    for (let i = 0; i < args.length; i++) if (this.needed.has(callee.parameters[i])) this.require(args[i])
    return true
  }

  private writesNeeded({ args }: Call): boolean {
    return args.some((arg) => isLocalView(arg) && this.needed.has(rootOf(arg)))
  }

  private require(node: Expression): void {
    if ((node.traits & Trait.Runtime) === 0) return
    switch (node.kind) {
      case ExpressionKind.Variable:
        if (node.detail.isGlobal) return
        this.needsVariables = true
        this.add(node.detail)
        if (isLocalView(node)) {
          const { root } = node.detail
          this.add(root)
          if (root.kind === VariableKind.Parameter) this.inDoubt = true
        }
        return
      case ExpressionKind.Load:
        if (readsShared(node)) this.inDoubt = true
        break
      case ExpressionKind.Call:
        this.varying ??= varyingFunctions(this.module, this.scope)
        if (this.varying.has(node.detail)) this.inDoubt = true
        break
      case ExpressionKind.Builtin: {
        const result = resultOf(node, this.scope)
        if (result === ResultUniformity.Varying) this.inDoubt = true
        if (result !== ResultUniformity.LikeArguments) return
      }
    }
    for (let i = 0; i < node.args.length; i++) this.require(node.args[i])
  }

  private add(item: Variable | Statement): void {
    const { size } = this.needed
    if (this.needed.add(item).size > size && this.isInLoop) this.isUnsettled = true
  }
}

/** Whether a load reads memory that another invocation may write. */
const readsShared = ({ args: [{ type }] }: Load): boolean => type.space !== 'function' && type.access !== 'read'

function varyingFunctions({ functions }: Module, scope: Scope): Set<Callee> {
  const varying = new Set<Callee>()
  for (const { callee, body } of functions) {
    forEachExpression(body, Trait.Read | Trait.Collective | Trait.Call, (node) => {
      const varies =
        node.kind === ExpressionKind.Load
          ? readsShared(node)
          : node.kind === ExpressionKind.Builtin
            ? resultOf(node, scope) === ResultUniformity.Varying
            : node.kind === ExpressionKind.Call && varying.has(node.detail)
      if (varies) varying.add(callee)
    })
  }
  return varying
}
