// Respells constants. A literal loses its suffix or point only where the place that it stands in gives them back.
//
//   x * 2.0f + (1.0 / 4.0)   ->   x * 2 + .25
import { binaryOverloads } from '../builtins/operators.js'
import { constant } from '../ir/build.js'
import type { Builtin, Signature } from '../ir/builtin.js'
import { concreteType } from '../ir/conversion.js'
import { I32, partCount, partType, type Type, TypeKind, vectorOf } from '../ir/types.js'
import { type Expression, type Identifier, SyntaxKind } from '../syntax/ast.js'
import { tokenAt } from '../syntax/print-expression.js'
import { OPERATOR_TEXT, type Token } from '../syntax/tokens.js'
import { updateList } from '../syntax/update.js'
import { type Facts, invalidShader } from './facts.js'
import { LiteralForm, Literals } from './literals.js'

interface Overloads {
  resolve(args: readonly { readonly type: Type }[], allConstant: boolean): Signature | undefined
}

/** A built-in function's overloads look at expressions, and stay abstract only if it can be folded. */
const overloadsOf = ({ overloads, fold }: Builtin): Overloads => ({
  resolve: (args, allConstant) =>
    overloads.resolve(
      args.map(({ type }) => constant(type, 0)),
      allConstant && fold !== undefined,
    ),
})

export class Constants {
  private readonly literals: Literals

  constructor(
    private readonly facts: Facts,
    private readonly isOn: boolean,
    /** False if a name of the user's hides a predeclared type. */
    private readonly mayNameTypes: boolean,
  ) {
    this.literals = new Literals(facts)
  }

  private maySpell(type: Type): boolean {
    return this.isOn && (type.kind === TypeKind.Scalar || this.mayNameTypes)
  }

  private literal(node: Expression, type: Type, form: LiteralForm): Expression | undefined {
    const { value } = this.facts.of(node)
    return value !== undefined && this.maySpell(type) ? this.literals.of(value, type, form, tokenAt(node)) : undefined
  }

  private shorter(node: Expression, type: Type, form: LiteralForm): Expression {
    const { value } = this.facts.of(node)
    return value !== undefined && this.maySpell(type) ? this.literals.shorten(node, value, type, form) : node
  }

  /** The same value in the same type. */
  folded(node: Expression): Expression {
    const { type, size } = this.facts.of(node)
    // A digit is as short as can be, and `0` and `1` are much of what shaders spell.
    if (node.kind === SyntaxKind.Literal && size === 1) return node
    return this.shorter(node, type, LiteralForm.Suffixed)
  }

  /** An expression of just this type, with no help from its place; nothing if there is none. */
  typed(node: Expression, type: Type): Expression | undefined {
    return this.facts.typeOf(node) === type ? node : this.literal(node, type, LiteralForm.Suffixed)
  }

  /** For a place that converts the expression to `type`. */
  converted(node: Expression, type: Type): Expression {
    return this.shorter(node, type, LiteralForm.Bare)
  }

  /** For a place that takes any integer, such as an index. */
  integer(node: Expression): Expression {
    return this.converted(node, I32)
  }

  /** For a declaration that infers `type` from the expression; nothing if it would infer another. */
  inferred(node: Expression, type: Type): Expression | undefined {
    const { facts } = this
    const loose = this.literal(node, type, LiteralForm.Pointed)
    const literal = loose && concreteType(facts.typeOf(loose)) === type ? loose : this.typed(node, type)
    if (concreteType(facts.typeOf(node)) !== type) return literal
    return literal && facts.of(literal).size <= facts.of(node).size ? literal : node
  }

  /** Nothing if neither is a constant. */
  operands(left: Expression, operator: Token, right: Expression): readonly Expression[] | undefined {
    if (!this.hasValue(left) && !this.hasValue(right)) return undefined
    return this.overloaded([left, right], binaryOverloads(OPERATOR_TEXT[operator] ?? invalidShader()))
  }

  /** For a call whose result has this type. */
  arguments(callee: Identifier, args: readonly Expression[], type: Type): readonly Expression[] {
    const { facts } = this
    if (!args.some((arg) => this.hasValue(arg))) return args
    const { builtin, symbol, type: named } = facts.of(callee)
    if (builtin) return builtin.takesTemplate ? args : this.overloaded(args, overloadsOf(builtin))
    const parameters = symbol?.parameters
    // A constructor that infers its type converts nothing.
    if (!parameters && named !== type) return args
    return updateList(args, (arg, i) => {
      if (!this.hasValue(arg)) return arg
      const wanted = parameters ? parameters[i].type : wantedPart(type, facts.typeOf(arg), i)
      return wanted ? this.converted(arg, wanted) : arg
    })
  }

  private hasValue(node: Expression): boolean {
    return this.facts.of(node).value !== undefined
  }

  /** Keeps each shorter spelling with which the call still resolves to the same overload. */
  private overloaded(args: readonly Expression[], overloads: Overloads): readonly Expression[] {
    const { facts } = this
    const given = args.map((arg) => facts.of(arg))
    const allConstant = args.every((arg) => facts.isConstant(arg))
    const signature = overloads.resolve(given, allConstant)
    if (!signature) return args
    // An override may be baked later, so it counts as the constant that would leave its neighbours abstract.
    const mayStayAbstract = !args.some((arg) => facts.isRuntime(arg))
    return updateList(args, (arg, i) => {
      for (let form = LiteralForm.Bare; form <= LiteralForm.Pointed; form++) {
        const literal = this.shorter(arg, signature.parameters[i], form)
        if (literal === arg) break
        given[i] = facts.of(literal)
        if (takesTheSame(overloads.resolve(given, mayStayAbstract), signature)) return literal
        given[i] = facts.of(arg)
      }
      return arg
    })
  }
}

function takesTheSame(a: Signature | undefined, b: Signature): boolean {
  return a === b || (a !== undefined && a.parameters.every((type, i) => type === b.parameters[i]))
}

/** The type that the constructor of `type` converts an argument to; nothing if it is a cast. */
function wantedPart(type: Type, given: Type, index: number): Type | undefined {
  if (type.id === 0) return partType(type, index)
  const isCast = given.kind === type.kind && partCount(given) === partCount(type)
  return isCast ? undefined : vectorOf(type.scalar, partCount(given))
}
