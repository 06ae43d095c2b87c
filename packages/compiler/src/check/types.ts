// A type's name and template arguments in; the interned type out.

import { requireRange } from '../builtins/rules.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail, type Place } from '../diagnostics/problem.js'
import { type Expression as Checked, constantNumber, ExpressionKind } from '../ir/expression.js'
import { TEXEL_FORMATS, textureOf } from '../ir/textures.js'
import {
  arrayOf,
  atomicOf,
  bufferOf,
  Holds,
  I32,
  matrixOf,
  overrideSized,
  pointerTo,
  Scalar,
  type Type,
  TypeKind,
  U32,
  vectorOf,
} from '../ir/types.js'
import { NONE } from '../lists.js'
import { type Expression, type Identifier, SyntaxKind } from '../syntax/ast.js'
import { concrete, requireKnownAtPipelineCreation } from './coerce.js'
import type { Context } from './context.js'
import { enumerant, meaningOf, notAName, rejectTemplate, wrongKind } from './lookup.js'
import { accessIn, requireStorable } from './memory-rules.js'
import { type Generator, MeaningKind } from './model.js'
import { ACCESS_MODES, ADDRESS_SPACES } from './predeclared.js'

export function resolveType(context: Context, node: Expression): Type {
  if (node.kind !== SyntaxKind.Identifier) return notAName(context, node, 'a type')
  const type = typeNamed(context, node)
  if (context.model.isKept) context.model.types[node.id] = type
  return type
}

function typeNamed(context: Context, node: Identifier): Type {
  const meaning = meaningOf(context, node, 'type')
  if (meaning.kind === MeaningKind.Generator) return generate(context, node, meaning.value)
  if (meaning.kind !== MeaningKind.Type) return wrongKind(node, meaning, 'a type')
  rejectTemplate(node)
  if (meaning.value.scalar === Scalar.F16) context.requireExtension('f16', node.name.text, node)
  return meaning.value
}

function templateOf(node: Identifier, least: number, most: number, expected: string): readonly Expression[] {
  const list = node.list ?? NONE
  if (list.length < least || list.length > most) badTemplate(node, expected)
  return list
}

function generate(context: Context, node: Identifier, { name, makes, columns, rows }: Generator): Type {
  switch (makes) {
    case TypeKind.Vector:
      return vectorOf(
        component(context, node, Scalar.Any) || badTemplate(node, `a scalar type, as in '${name}<f32>' or '${name}f'`),
        rows,
      )
    case TypeKind.Matrix:
      return matrixOf(
        component(context, node, Scalar.Float) || badTemplate(node, `f32 or f16, as in '${name}<f32>' or '${name}f'`),
        columns,
        rows,
      )
    case TypeKind.Array:
      return array(context, node)
    case TypeKind.Texture:
      return texture(context, node, name)
    case TypeKind.Pointer:
      return pointer(context, node)
    case TypeKind.Atomic:
      return atomic(context, node)
    default:
      return buffer(context, node)
  }
}

const badTemplate = (node: Identifier, expected: string): never =>
  fail(node, 'template-arguments', node.name.text, expected)

/** The one template argument, if it is one of the allowed scalars; otherwise none. */
function component(context: Context, { list }: Identifier, allowed: Scalar): Scalar {
  if (list === null || list.length !== 1) return Scalar.None
  const type = resolveType(context, list[0])
  return type.kind === TypeKind.Scalar ? type.scalar & allowed : Scalar.None
}

function texture(context: Context, node: Identifier, name: string): Type {
  if (!name.startsWith('texture_storage')) {
    const sampled = component(context, node, Scalar.F32 | Scalar.ConcreteInt)
    return textureOf(name, sampled || badTemplate(node, 'f32, i32 or u32, as in <f32>'))
  }
  const list = templateOf(node, 2, 2, 'a texel format and an access mode, as in <rgba8unorm, write>')
  return textureOf(
    name,
    Scalar.F32,
    enumerant(context, list[0], 'texel format', TEXEL_FORMATS),
    enumerant(context, list[1], 'access mode', ACCESS_MODES),
  )
}

function atomic(context: Context, node: Identifier): Type {
  const element = resolveType(context, templateOf(node, 1, 1, 'i32 or u32')[0])
  if (element === vectorOf(Scalar.U32, 2)) context.requireExtension('atomic_vec2u_min_max', 'atomic<vec2u>', node)
  else if (element !== I32 && element !== U32) fail(node, 'template-arguments', 'atomic', 'i32 or u32')
  return atomicOf(element)
}

function pointer(context: Context, node: Identifier): Type {
  const list = templateOf(node, 2, 3, 'an address space and a type, as in <function, f32>')
  const space = enumerant(context, list[0], 'address space', ADDRESS_SPACES)
  const element = resolveType(context, list[1])
  const access = accessIn(context, space, list.at(2))
  requireStorable(element, space, access, list[1], true)
  return pointerTo(space, element, access)
}

function array(context: Context, node: Identifier): Type {
  const list = templateOf(node, 1, 2, 'an element type and a count, as in <f32, 4>')
  const first = list[0]
  const second = list.at(1)
  const element = resolveType(context, first)
  if (element.holds & Holds.Opaque)
    fail(first, 'invalid-type', element.name, 'an array element', 'it is not plain data')
  if (element.holds & (Holds.RuntimeSize | Holds.OverrideSize))
    fail(first, 'invalid-type', element.name, 'an array element', 'its size is not a constant')
  if (!second) return withinLimits(arrayOf(element, 'runtime'), node)
  const count = checkCount(context, second, 'the array count')
  return withinLimits(
    count.kind === ExpressionKind.Constant
      ? arrayOf(element, constantNumber(count))
      : pending(context, element, count, second),
    node,
  )
}

function buffer(context: Context, node: Identifier): Type {
  const [size] = templateOf(node, 0, 1, 'a size in bytes, or nothing')
  if (!size) return bufferOf('runtime')
  const bytes = checkCount(context, size, 'the buffer size')
  if (bytes.kind !== ExpressionKind.Constant) return pending(context, null, bytes, size)
  const unit = context.extensions.has('f16') ? 2 : 4
  if (constantNumber(bytes) % unit !== 0)
    fail(size, 'out-of-range', 'the buffer size', String(bytes.detail), `a multiple of ${unit}`)
  return bufferOf(constantNumber(bytes))
}

function checkCount(context: Context, node: Expression, what: string): Checked {
  // A type needs its count even where a short circuit skips the expression around it.
  const { unevaluated } = context
  context.unevaluated = false
  const count = concrete(context, context.checkValue(context, node))
  context.unevaluated = unevaluated
  requireKnownAtPipelineCreation(count, what, node)
  if (count.type !== I32 && count.type !== U32) fail(node, 'type-mismatch', "i32' or 'u32", count.type.name)
  requireRange(what, count, 1, Number.POSITIVE_INFINITY)
  return count
}

function pending(context: Context, element: Type | null, count: Checked, node: Expression): Type {
  const made = overrideSized(element, count, context.source.slice(node.start, node.end))
  if (count.kind !== ExpressionKind.Variable) return made
  context.overrideSizedTypes ??= new Map()
  const known = context.overrideSizedTypes.get(count.detail) ?? new Map<Type | null, Type>()
  const type = known.get(element) ?? made
  context.overrideSizedTypes.set(count.detail, known.set(element, type))
  return type
}

export function withinLimits<Made extends Type>(type: Made, place: Place): Made {
  if (type.depth > LIMITS.typeNesting) fail(place, 'limit-exceeded', 'the nesting of this type', LIMITS.typeNesting)
  if (type.nestedMembers > LIMITS.nestedMembers)
    fail(place, 'limit-exceeded', 'the count of nested members', LIMITS.nestedMembers)
  if (type.size > LIMITS.typeBytes) fail(place, 'limit-exceeded', "this type's size in bytes", LIMITS.typeBytes)
  return type
}
