import { requireConstant } from '../builtins/rules.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail, problem } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import { constant } from '../ir/build.js'
import type { Constant, Expression } from '../ir/expression.js'
import { Variable, VariableKind } from '../ir/symbols.js'
import {
  type AddressSpace,
  BOOL,
  Holds,
  isHandle,
  type MemberSpec,
  type StructType,
  structOf,
  type Type,
  TypeKind,
} from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { Attr } from '../syntax/attribute-names.js'
import { checkAttributes, findAttribute, integerAttribute } from './attributes.js'
import { coerce, concrete, isConstant, requireKnownAtPipelineCreation } from './coerce.js'
import type { Context } from './context.js'
import { checkValue } from './expressions.js'
import { enumerant } from './lookup.js'
import { accessIn, requireConstructible, requireStorable } from './memory-rules.js'
import { ADDRESS_SPACES } from './predeclared.js'
import { checkLocations, readSlot } from './stage-io.js'
import { resolveType, withinLimits } from './types.js'

export interface Initialized {
  readonly type: Type
  readonly value: Expression | null
}

/** The type of a declaration, written or inferred, and its initial value in that type. */
export function checkInitializer(context: Context, node: ast.ValueDeclaration): Initialized {
  const written = node.type && resolveType(context, node.type)
  if (node.initializer === null)
    return {
      type: written ?? fail(node.at, 'invalid-declaration', node.name.text, 'needs a type or an initial value'),
      value: null,
    }
  const given = checkValue(context, node.initializer)
  const value = written
    ? coerce(context, given, written, node.initializer)
    : node.kind === 'const'
      ? given
      : concrete(context, given)
  return { type: value.type, value }
}

export function checkConst(context: Context, node: ast.ValueDeclaration): Constant {
  const { type, value } = checkInitializer(context, node)
  requireConstructible(type, 'a constant', node.at)
  const given = required(value)
  const { text, depth } = node.name
  const { detail, at } = isConstant(given)
    ? given
    : requireConstant(given, `the value of '${text}'`, node.initializer ?? node)
  return constant(type, detail, at, { name: text, isGlobal: depth === 0 })
}

export function checkAssertion(context: Context, node: ast.Assertion): void {
  const condition = requireConstant(
    coerce(context, checkValue(context, node.value), BOOL, node.value),
    'the condition of const_assert',
    node.value,
  )
  if (!condition.detail) fail(node.value, 'assertion-failed')
}

const MAX_OVERRIDE_ID = 65535

export function checkOverride(context: Context, node: ast.ValueDeclaration): Variable {
  checkAttributes(node.attributes, Attr.Id, 'an override')
  const { type, value } = checkInitializer(context, node)
  if (type.kind !== TypeKind.Scalar) fail(node.at, 'invalid-type', type.name, 'an override', 'only a scalar can')
  if (value) requireKnownAtPipelineCreation(value, `the default of '${node.name.text}'`, node.initializer ?? node)
  const index = integerAttribute(context, findAttribute(node.attributes, Attr.Id), 0, MAX_OVERRIDE_ID)
  return new Variable(VariableKind.Override, node.name.text, node.at, type, { initializer: value, index })
}

/** The address space and access mode of a `var` of either scope. */
export function checkMemory(
  context: Context,
  node: ast.ValueDeclaration,
  type: Type,
  implied: AddressSpace,
): Pick<Variable, 'space' | 'access'> {
  const { template } = node
  const first = template?.[0]
  if (template && template.length > 2)
    fail(template[2], 'template-arguments', 'var', 'an address space and an access mode')
  const space = first ? enumerant(context, first, 'address space', ADDRESS_SPACES) : implied
  const name = node.name.text
  if ((space === 'function') !== (implied === 'function'))
    fail(
      first ?? node.at,
      'invalid-declaration',
      name,
      `cannot be in the ${space} address space ${space === 'function' ? 'at module scope' : 'inside a function'}`,
    )
  if (space === 'handle' && !isHandle(type))
    fail(node.at, 'invalid-declaration', name, "needs an address space, as in 'var<private>' or 'var<uniform>'")
  const access = accessIn(context, space, template?.at(1))
  requireStorable(type, space, access, node.type ?? node.at)
  return { space, access }
}

export function checkGlobalVar(context: Context, node: ast.ValueDeclaration): Variable {
  const { type, value } = checkInitializer(context, node)
  const { space, access } = checkMemory(context, node, type, 'handle')
  const name = node.name.text
  if (value) {
    if (space !== 'private')
      fail(node.at, 'invalid-declaration', name, `is in the ${space} address space, and cannot have an initial value`)
    requireKnownAtPipelineCreation(value, `the initial value of '${name}'`, node.initializer ?? node)
  }
  const isResource = space === 'uniform' || space === 'storage' || space === 'handle'
  const { attributes } = node
  const wanted = isResource ? Attr.Group | Attr.Binding : Attr.None
  const present = attributes.length > 0 ? checkAttributes(attributes, wanted, `a ${space} variable`) : Attr.None
  if (present !== wanted) fail(node.at, 'missing-attribute', `the resource '${name}'`, '@group and @binding')
  const group = integerAttribute(context, findAttribute(attributes, Attr.Group), 0)
  const index = integerAttribute(context, findAttribute(attributes, Attr.Binding), 0)
  return new Variable(VariableKind.Var, name, node.at, type, { space, access, initializer: value, group, index })
}

const MEMBER_ATTRIBUTES = Attr.Align | Attr.Size | Attr.BlendSource | Attr.StageIO

export function checkStruct(context: Context, node: ast.Struct): StructType {
  if (node.members.length > LIMITS.structMembers)
    fail(node.at, 'limit-exceeded', 'the count of members', LIMITS.structMembers)
  const members: MemberSpec[] = []
  const seen = new Set<number>()
  for (const field of node.members) {
    const { name } = field
    if (seen.add(name.id).size === members.length) {
      const first = required(node.members.find((other) => other.name === name))
      throw problem(field.at, 'duplicate-name', name.text).note('first declared here', first.at)
    }
    members.push(checkField(context, field, members.length === node.members.length - 1))
  }
  const struct = withinLimits(structOf(node.name.text, members), node.at)
  checkLocations(struct)
  return struct
}

function checkField(context: Context, field: ast.Field, isLast: boolean): MemberSpec {
  const type = resolveType(context, field.type)
  const fault = faultAsMember(type, isLast)
  if (fault) fail(field.type, 'invalid-type', type.name, 'a struct member', fault)

  const { attributes } = field
  checkAttributes(attributes, MEMBER_ATTRIBUTES, 'a struct member')
  const size = integerAttribute(context, findAttribute(attributes, Attr.Size), type.size)
  if (size !== undefined && type.holds & Holds.RuntimeSize)
    fail(field, 'invalid-attribute', 'size', 'does not apply to a runtime-sized array')
  const align = integerAttribute(context, findAttribute(attributes, Attr.Align), type.align)
  if (align !== undefined && (align & (align - 1)) !== 0)
    fail(field, 'out-of-range', 'the argument of @align', String(align), 'a power of two')
  return { name: field.name.text, at: field.at, type, size, align, slot: readSlot(context, attributes, type) }
}

function faultAsMember({ holds, kind }: Type, isLast: boolean): string | undefined {
  if (holds & Holds.Opaque) return 'it is not plain data'
  if (holds & Holds.OverrideSize) return 'its size is not a constant'
  if (holds & Holds.RuntimeSize && !(isLast && kind === TypeKind.Array))
    return 'a runtime-sized array must be the last member of the outermost struct'
  return undefined
}
