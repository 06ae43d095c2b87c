// Respells constants. A literal loses its suffix or point only where the place that it stands in gives them back.
import { BINARY_OPERATORS } from '../builtins/operators.js'
import { constant } from '../ir/build.js'
import type { Builtin, Signature } from '../ir/builtin.js'
import { concreteType } from '../ir/conversion.js'
import type { BinaryOperator, Expression } from '../ir/expression.js'
import { I32, partCount, partType, type Type, TypeKind, vectorOf } from '../ir/types.js'
import { literalOf, Says } from './literals.js'
import { Form, isConstant, isRuntime, newList, type Term } from './tree.js'

interface Resolver {
  resolve(args: readonly Term[], allConstant: boolean): Signature | undefined
}

export class Constants {
  constructor(
    private readonly isOn: boolean,
    /** False if a name of the user's hides a predeclared type. */
    private readonly mayNameTypes: boolean,
  ) {}

  private literal({ value, at }: Term, type: Type, says: Says): Term | undefined {
    if (value === undefined || !this.isOn || (type.kind !== TypeKind.Scalar && !this.mayNameTypes)) return undefined
    return literalOf(value, type, says, at)
  }

  /** The same value in the same type. */
  folded(term: Term): Term {
    // A digit is as short as can be, and `0` and `1` are much of what shaders spell.
    if (term.form === Form.Literal && term.size === 1) return term
    return shorter(term, this.literal(term, term.type, Says.Type))
  }

  /** A term of just this type, with no help from its place; nothing if there is none. */
  typed(term: Term, type: Type): Term | undefined {
    return term.type === type ? term : this.literal(term, type, Says.Type)
  }

  /** For a place that converts the term to `type`. */
  converted(term: Term, type: Type): Term {
    return shorter(term, this.literal(term, type, Says.Nothing))
  }

  /** For a place that takes any integer, such as an index. */
  integer(term: Term): Term {
    return this.converted(term, I32)
  }

  /** For a declaration that infers `type` from the term; nothing if it would infer another. */
  inferred(term: Term, type: Type): Term | undefined {
    const loose = this.literal(term, type, Says.Family)
    const literal = loose && concreteType(loose.type) === type ? loose : this.typed(term, type)
    return concreteType(term.type) === type ? shorter(term, literal) : literal
  }

  operands(operator: string, args: Term[]): void {
    if (hasValue(args)) this.overloaded(args, BINARY_OPERATORS[operator as BinaryOperator])
  }

  arguments({ head, args, type }: Term): void {
    if (!hasValue(args)) return
    const { builtin, entity } = head as Term
    if (builtin) return builtin.takesTemplate ? undefined : this.overloaded(args, new BuiltinResolver(builtin))
    for (let i = 0; i < args.length; i++) {
      if (args[i].value === undefined) continue
      const wanted =
        entity?.kind === 'function' ? entity.parameters[i].type : wantedPart(head as Term, type, args[i], i)
      if (wanted) args[i] = this.converted(args[i], wanted)
    }
  }

  /** Keeps each shorter spelling with which the call still resolves to the same overload. */
  private overloaded(args: Term[], overloads: Resolver): void {
    const signature = overloads.resolve(args, args.every(isConstant))
    if (!signature) return
    // An override may be baked later, so it counts as the constant that would leave its neighbours abstract.
    const mayStayAbstract = !args.some(isRuntime)
    for (let i = 0; i < args.length; i++) {
      const arg = args[i]
      for (let says = Says.Nothing; says <= Says.Family && args[i] === arg; says++) {
        args[i] = shorter(arg, this.literal(arg, signature.parameters[i], says))
        if (args[i] === arg) break
        if (!takesTheSame(overloads.resolve(args, mayStayAbstract), signature)) args[i] = arg
      }
    }
  }
}

function takesTheSame(a: Signature | undefined, b: Signature): boolean {
  return a === b || (a !== undefined && a.parameters.every((type, i) => type === b.parameters[i]))
}

/** A built-in function's overloads, which look at expressions, and stay abstract only if it can be folded. */
class BuiltinResolver implements Resolver {
  constructor(private readonly builtin: Builtin) {}

  resolve(args: readonly Term[], allConstant: boolean): Signature | undefined {
    const { overloads, fold } = this.builtin
    const given = newList<Expression>()
    for (let i = 0; i < args.length; i++) given.push(constant(args[i].type, 0))
    return overloads.resolve(given, allConstant && fold !== undefined)
  }
}

function hasValue(args: readonly Term[]): boolean {
  for (let i = 0; i < args.length; i++) if (args[i].value !== undefined) return true
  return false
}

const shorter = (term: Term, other: Term | undefined): Term => (other && other.size <= term.size ? other : term)

/** The type that a constructor converts an argument to; nothing if it infers its own, or is a cast. */
function wantedPart(head: Term, type: Type, arg: Term, index: number): Type | undefined {
  if (head.type !== type) return undefined
  if (type.id === 0) return partType(type, index)
  const isCast = arg.type.kind === type.kind && partCount(arg.type) === partCount(type)
  return isCast ? undefined : vectorOf(type.scalar, partCount(arg.type))
}
