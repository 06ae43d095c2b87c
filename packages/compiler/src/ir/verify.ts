import { isAbstract } from './conversion.js'
import { type Expression, ExpressionKind, isReference, withArgs } from './expression.js'
import type { Func, Module } from './module.js'
import { type Block, type Statement, StatementKind, traitsOf, withParts } from './statement.js'
import type { Callee, Variable } from './symbols.js'
import {
  BOOL,
  isIndexable,
  isNumeric,
  membersOf,
  partCount,
  partType,
  pointsToBuffer,
  Scalar,
  storeType,
  type Type,
  TypeKind,
  VOID,
} from './types.js'

/** Throws if the module breaks a rule of the IR. Tests run it between passes. */
export function verify(module: Module): void {
  const visible = new Set(module.globals)
  const defined = new Map<Callee, Func>()
  for (const func of module.functions) new Verifier(func, visible, defined).run()
}

class Verifier {
  constructor(
    private readonly current: Func,
    private readonly visible: Set<Variable>,
    private readonly functions: Map<Callee, Func>,
  ) {}

  run(): void {
    const func = this.current
    this.require(!this.functions.has(func.callee), 'it is defined twice')
    this.require(func.traits === traitsOf(func.body), 'its traits are stale')
    // A target may pass a module-scope variable on as a parameter.
    const own = func.parameters.filter((parameter) => !this.visible.has(parameter))
    for (const parameter of own) this.visible.add(parameter)
    this.scope([func.body], false, false)
    for (const parameter of own) this.visible.delete(parameter)
    this.functions.set(func.callee, func)
  }

  private require(holds: boolean, fault: string): void {
    if (!holds) throw new Error(`Invalid IR in '${this.current.callee.name}': ${fault}`)
  }

  /** Later blocks see the declarations of earlier ones, as `continuing` does. */
  private scope(blocks: readonly Block[], inLoop: boolean, breakable: boolean): void {
    const declared: Variable[] = []
    for (const statement of blocks.flat()) {
      this.statement(statement, inLoop, breakable)
      if (statement.kind === StatementKind.Declare && !statement.detail.isGlobal) {
        this.require(!this.visible.has(statement.detail), `'${statement.detail.name}' is declared twice`)
        this.visible.add(statement.detail)
        declared.push(statement.detail)
      }
    }
    for (const variable of declared) this.visible.delete(variable)
  }

  private statement(node: Statement, inLoop: boolean, breakable: boolean): void {
    this.require(node.traits === withParts(node, node.args).traits, "a statement's traits are stale")
    for (const arg of node.args) this.expression(arg)
    const [first] = node.args
    switch (node.kind) {
      case StatementKind.Declare:
        this.require(
          !first || first.type === node.detail.type,
          `'${node.detail.name}' starts with a value of another type`,
        )
        break
      case StatementKind.Assign: {
        const [target, value] = node.args
        this.require(isReference(target), 'an assignment has no reference as its target')
        this.require(
          node.detail !== null || target.type.element === value.type,
          `'${value.type.name}' is stored in '${target.type.name}'`,
        )
        break
      }
      case StatementKind.If:
      case StatementKind.Loop:
      case StatementKind.BreakIf:
        this.require(!first || first.type === BOOL, 'a condition is no bool')
        break
      case StatementKind.Return:
        this.require((first?.type ?? VOID) === this.current.result, 'it returns another type than it declares')
        break
      case StatementKind.Break:
        this.require(breakable, "a 'break' has nothing to leave")
        break
      case StatementKind.Continue:
        this.require(inLoop, "a 'continue' is outside a loop")
        break
    }
    if (node.kind === StatementKind.Loop) this.scope(node.blocks, true, true)
    else for (const block of node.blocks) this.scope([block], inLoop, breakable || node.kind === StatementKind.Switch)
  }

  private expression(node: Expression): void {
    const { type, args } = node
    this.require(!isAbstract(type), 'an abstract value is left')
    this.require(node.traits === withArgs(node, args).traits, "an expression's traits are stale")
    for (const arg of args) this.expression(arg)
    const base = args[0] ? storeType(args[0].type) : VOID
    switch (node.kind) {
      case ExpressionKind.Variable:
        this.require(this.visible.has(node.detail), `'${node.detail.name}' is used outside its scope`)
        break
      case ExpressionKind.Load:
        this.require(isReference(node.args[0]) && base === type, 'a load has the wrong type')
        break
      case ExpressionKind.Index:
        this.require(
          isIndexable(base) &&
            base.element === storeType(type) &&
            (node.args[1].type.scalar & Scalar.ConcreteInt) !== 0,
          'an index has the wrong type',
        )
        break
      case ExpressionKind.Member:
        this.require(
          membersOf(base)[node.detail.index] === node.detail,
          `'${base.name}' has no member '${node.detail.name}'`,
        )
        break
      case ExpressionKind.Swizzle:
        this.require(
          base.kind === TypeKind.Vector && node.detail.every((lane) => lane < base.count),
          'a swizzle is out of range',
        )
        break
      case ExpressionKind.Unary:
      case ExpressionKind.Binary:
        this.require(
          args.every((arg) => isNumeric(arg.type)),
          `an operand of '${node.detail}' is no number, vector or matrix`,
        )
        break
      case ExpressionKind.Construct:
        this.require(
          type.kind === TypeKind.Vector
            ? args.every((arg) => arg.type.scalar === type.scalar)
            : args.length === partCount(type) && args.every((arg, i) => arg.type === partType(type, i)),
          `'${type.name}' is built from the wrong parts`,
        )
        break
      case ExpressionKind.Call: {
        const parameters = this.functions.get(node.detail)?.parameters
        this.require(parameters !== undefined, `'${node.detail.name}' is called before it is defined`)
        const matches =
          parameters?.length === args.length && parameters.every(({ useType }, i) => accepts(useType, args[i]))
        this.require(matches, `'${node.detail.name}' is called with the wrong arguments`)
        break
      }
    }
  }
}

/** A pointer to a buffer may also be passed as a pointer to a smaller one. */
function accepts(parameter: Type, { type }: Expression): boolean {
  return parameter === type || (pointsToBuffer(parameter) && pointsToBuffer(type))
}
