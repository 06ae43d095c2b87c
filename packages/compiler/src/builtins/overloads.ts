// Overload resolution: the types of the arguments in, and the signature that fits out.

import type { Signature } from '../ir/builtin.js'
import { convertsTo, preferredScalar, reachableScalars } from '../ir/conversion.js'
import { matrixOf, Scalar, type Type, TypeKind, VOID, vectorOf } from '../ir/types.js'

/**
 * An overload, such as `(vecN<T>, T) -> vecN<T>`, and the scalars that `T` and `U` may be.
 * Capital letters in a shape are sizes from 2 to 4; `any<T>` is `T` or `vecN<T>`, the same throughout.
 */
export type OverloadSpec = readonly [text: string, t?: Scalar, u?: Scalar]

interface Pattern {
  readonly shape: 'scalar' | 'vec' | 'any' | 'mat'
  /** A digit, or the letter of a size. */
  readonly columns: string
  readonly rows: string
  /** `T`, `U` or a scalar's name. */
  readonly scalar: string
}

interface Overload {
  readonly parameters: readonly Pattern[]
  readonly result: Pattern | null
  readonly t: Scalar
  readonly u: Scalar
}

const SCALARS: Readonly<Record<string, Scalar>> = {
  bool: Scalar.Bool,
  i32: Scalar.I32,
  u32: Scalar.U32,
  f32: Scalar.F32,
  f16: Scalar.F16,
}

const CANDIDATES_SHOWN = 3

const SET_NAMES = ['bool', 'abstract-int', 'i32', 'u32', 'abstract-float', 'f32', 'f16']

/** The overloads of one operator or function. The first that matches wins. */
export class OverloadSet {
  private overloads: readonly Overload[] | null = null
  /** The signatures found so far, by the ids of the arguments' types. */
  private readonly known = new Map<number, Signature>()

  constructor(private readonly specs: readonly OverloadSpec[]) {}

  /** Only a call whose arguments are all constant may stay abstract. */
  resolve(args: readonly { readonly type: Type }[], constant: boolean): Signature | undefined {
    if (args.length > 4) return undefined
    let key = constant ? 1 : 2
    for (let i = 0; i < args.length; i++) key = (key << 6) | args[i].type.id
    return this.known.get(key) ?? this.search(args, constant, key)
  }

  private search(args: readonly { readonly type: Type }[], constant: boolean, key: number): Signature | undefined {
    this.overloads ??= this.specs.map(parseOverload)
    if (args.some(({ type }) => type.id === 0)) return undefined
    for (const overload of this.overloads) {
      const found = match(overload, args, constant)
      if (!found) continue
      this.known.set(key, found)
      return found
    }
    return undefined
  }

  /** For a message: the overloads nearest to these arguments, by how many of them fit, from the first on. */
  describe(name: string, args: readonly { readonly type: Type }[]): string[] {
    const nearness = (spec: OverloadSpec): number => {
      const overload = parseOverload(spec)
      const fits = (count: number): boolean =>
        args[count - 1].type.id > 0 &&
        match(
          { ...overload, parameters: overload.parameters.slice(0, count), result: null },
          args.slice(0, count),
          true,
        ) !== undefined
      return args.filter((_, i) => fits(i + 1)).length + Number(overload.parameters.length === args.length)
    }
    return this.specs
      .toSorted((a, b) => nearness(b) - nearness(a))
      .slice(0, CANDIDATES_SHOWN)
      .map(([text, t, u]) => {
        const notes = [
          t && `T is ${describeSet(t)}`,
          u && `U is ${describeSet(u)}`,
          text.includes('any<') && 'any<T> is T or vecN<T>',
        ]
        return [name + text, ...notes.filter(Boolean)].join('; ')
      })
  }
}

/** Whether each argument converts to its parameter. */
export function accepts({ parameters }: Signature, args: readonly { readonly type: Type }[]): boolean {
  for (let i = 0; i < args.length; i++) if (!convertsTo(args[i].type, parameters[i])) return false
  return true
}

const describeSet = (set: Scalar): string => SET_NAMES.filter((_, bit) => set & (1 << bit)).join(', ')

function parseOverload([text, t = Scalar.None, u = Scalar.None]: OverloadSpec): Overload {
  const [parameters, result] = text.split(' -> ')
  return {
    parameters: (parameters.match(/[\w<>]+/g) ?? []).map(parsePattern),
    result: result ? parsePattern(result) : null,
    t,
    u,
  }
}

function parsePattern(text: string): Pattern {
  const [, prefix, columns = 'N', rows = '', scalar = text] = /^(vec|any|mat)(\w)?(?:x(\w))?<(\w+)>$/.exec(text) ?? []
  return { shape: prefix === 'vec' || prefix === 'any' || prefix === 'mat' ? prefix : 'scalar', columns, rows, scalar }
}

function match(overload: Overload, args: readonly { readonly type: Type }[], constant: boolean): Signature | undefined {
  if (overload.parameters.length !== args.length) return undefined
  const allowed = constant ? Scalar.Any : Scalar.Any & ~Scalar.Abstract
  const scalars: Record<string, Scalar> = { ...SCALARS, T: overload.t & allowed, U: overload.u & allowed }
  const sizes: Record<string, number> = { 2: 2, 3: 3, 4: 4 }
  const bind = (size: string, value: number): boolean => (sizes[size] ??= value) === value

  for (const [i, { shape, columns, rows, scalar }] of overload.parameters.entries()) {
    const { type } = args[i]
    const fits =
      type.kind === TypeKind.Matrix
        ? shape === 'mat' && bind(columns, type.count) && bind(rows, type.element.count)
        : type.kind === TypeKind.Vector
          ? (shape === 'vec' || shape === 'any') && bind(columns, type.count)
          : shape === 'scalar' || (shape === 'any' && bind(columns, 1))
    scalars[scalar] &= reachableScalars(type.scalar)
    if (!fits || scalars[scalar] === Scalar.None) return undefined
  }

  const instantiate = ({ shape, columns, rows, scalar }: Pattern): Type => {
    const chosen = preferredScalar(scalars[scalar])
    return shape === 'mat'
      ? matrixOf(chosen, sizes[columns], sizes[rows])
      : vectorOf(chosen, shape === 'scalar' ? 1 : sizes[columns])
  }
  return {
    parameters: overload.parameters.map(instantiate),
    result: overload.result ? instantiate(overload.result) : VOID,
  }
}
