// What the targets share in turning a texture function into their own calls.

import { binary, builtin, cast } from '../builtins/make.js'
import { type TextureArguments, textureArguments } from '../builtins/textures.js'
import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import type { BuiltinCall, Expression } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { componentCount, F32, Scalar, type Type, vectorOf } from '../ir/types.js'
import type { Rewriter } from './rewriter.js'

const BIAS_RANGE = [-16, Math.fround(15.99)]

/**
 * The arguments of a texture call, with what WGSL implies spelt out for every target.
 * `size` gives the texture's size in the target's own terms.
 */
export function explicitArguments(
  call: BuiltinCall,
  rewriter: Pick<Rewriter, 'pin'>,
  size: (args: TextureArguments) => Expression,
): TextureArguments {
  const { name } = call.detail
  const args = textureArguments(call)
  if (args.bias)
    return Object.assign(args, {
      bias: builtin('clamp', [args.bias, ...BIAS_RANGE.map((bound) => build.constant(F32, bound))]),
    })
  if (name === 'textureSampleCompareLevel') return Object.assign(args, { level: build.zero(F32) })
  if (name === 'textureSampleLevel') return Object.assign(args, { level: cast(Scalar.F32, required(args.level)) })
  if (name === 'textureLoad' && args.info.family === 'external') return Object.assign(args, { level: build.i32(0) })
  if (name !== 'textureSampleBaseClampToEdge') return args

  const halfTexel = rewriter.pin(binary(build.constant(F32, 0.5), '/', cast(Scalar.F32, size(args))), 'half_texel')
  const coords = builtin('clamp', [required(args.coords), halfTexel, binary(build.constant(F32, 1), '-', halfTexel)])
  return { ...args, coords, level: build.zero(F32) }
}

/** A call in the target's own spelling, such as `$0.sample`, with those of the operands that are there. */
export function nativeCall(
  call: Pick<Expression, 'type' | 'at' | 'traits'>,
  head: string,
  operands: readonly (Expression | false | undefined)[],
  type = call.type,
): Expression {
  const args = operands.filter((operand) => operand !== false && operand !== undefined)
  const first = head.startsWith('$0.') ? 1 : 0
  let list = ''
  for (let i = first; i < args.length; i++) list += i > first ? `, $${i}` : `$${i}`
  return build.native(
    type,
    `${head}(${list})`,
    args,
    call.at,
    call.traits & (Trait.Effect | Trait.Read | Trait.Collective),
  )
}

/** A question about a texture, such as its size, that stands for all or part of the call at `at`. */
export function nativeQuery(
  type: Type,
  head: string,
  operands: readonly (Expression | false | undefined)[],
  at: number,
): Expression {
  return nativeCall({ type, at, traits: Trait.None }, head, operands)
}

/** One vector of the coordinates, layer and so on that are there. */
export function joined(scalar: Scalar, parts: readonly (Expression | false | undefined)[]): Expression {
  const given = parts.filter((part) => part !== false && part !== undefined).map((part) => cast(scalar, part))
  return build.construct(
    vectorOf(
      scalar,
      given.reduce((count, { type }) => count + componentCount(type), 0),
    ),
    given,
    given[0].at,
  )
}
