import { allConstant } from '../builtins/fold.js'
import { uniformityNeeded } from '../builtins/uniformity.js'
import { fail, problem } from '../diagnostics/problem.js'
import * as build from '../ir/build.js'
import type { Builtin } from '../ir/builtin.js'
import { type Expression, ExpressionKind, makeExpression } from '../ir/expression.js'
import { Trait } from '../ir/traits.js'
import { pointsToBuffer, type Type, TypeKind, VOID } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { noteCall, noteRead, noteWrite } from './accesses.js'
import { coerce, isConstant, settle } from './coerce.js'
import { construct, inferConstructed } from './constructors.js'
import type { Context } from './context.js'
import { rejectTemplate, wrongKind } from './lookup.js'
import { type FunctionFacts, type Meaning, MeaningKind } from './model.js'
import { resolveType } from './types.js'

/** Applies a function or a type to arguments that are checked already, and converts them in place. */
export function applyCall(
  context: Context,
  meaning: Meaning,
  args: Expression[],
  node: ast.Call,
  asStatement: boolean,
): Expression {
  const name = node.left
  let result: Expression
  let mustUse = true
  switch (meaning.kind) {
    case MeaningKind.Type:
    case MeaningKind.Generator: {
      const inferred =
        meaning.kind === MeaningKind.Generator && name.list === null
          ? inferConstructed(meaning.value, args, node)
          : undefined
      result = construct(context, inferred ?? resolveType(context, name), args, node)
      break
    }
    case MeaningKind.Builtin:
      result = callBuiltin(context, meaning.value, args, node)
      mustUse = result.type !== VOID && !meaning.value.discardable
      break
    case MeaningKind.Function:
      result = callFunction(context, meaning.value, args, node)
      mustUse = meaning.value.mustUse
      break
    default:
      return wrongKind(name, meaning, 'a function or a type')
  }
  if (asStatement && mustUse) fail(node, 'unused-result', name.name.text)
  return result
}

function callBuiltin(context: Context, builtin: Builtin, args: Expression[], node: ast.Call): Expression {
  const { name, overloads, traits } = builtin
  let template: Type | undefined
  if (!builtin.takesTemplate) rejectTemplate(node.left)
  else if (node.left.list?.length === 1) template = resolveType(context, node.left.list[0])
  else fail(node.left, 'template-arguments', name, 'one type, as in <u32>')
  if (builtin.extension) context.requireExtension(builtin.extension, name, node.left)

  const signature =
    overloads.resolve(args, builtin.fold !== undefined && allConstant(args), template) ??
    noOverload(builtin, args, node)
  for (let i = 0; i < args.length; i++)
    if (isConstant(args[i])) args[i] = coerce(context, args[i], signature.parameters[i])
  builtin.requireConstants?.(args)

  if (builtin.needs)
    context.need(builtin.needs | uniformityNeeded(builtin, context.filters, node.start), name, node.left)
  if (context.current) context.current.callee.traits |= traits & (Trait.Effect | Trait.Read)
  if (traits & Trait.Effect && args.length > 0 && args[0].type.kind === TypeKind.Pointer) {
    if (name !== 'atomicStore') noteRead(context, args[0])
    if (name !== 'atomicLoad' && name !== 'workgroupUniformLoad') noteWrite(context, args[0])
  }
  return settle(context, makeExpression(ExpressionKind.Builtin, signature.result, builtin, args, node.start))
}

function noOverload({ name, overloads }: Builtin, args: readonly Expression[], node: ast.Call): never {
  const given = args.map((arg) => arg.type.name).join(', ')
  return fail(node, 'no-matching-overload', `${name}(${given})`, overloads.describe(name, args))
}

function callFunction(context: Context, facts: FunctionFacts, args: Expression[], node: ast.Call): Expression {
  const { callee } = facts
  const caller = context.current
  rejectTemplate(node.left)
  if (caller === null)
    fail(node, 'not-constant', 'an expression at module scope', `free of calls to functions such as '${callee.name}'`)
  if (facts.isEntry) fail(node.left, 'invalid-declaration', callee.name, 'is an entry point, and cannot be called')
  if (args.length !== callee.parameters.length)
    throw problem(node, 'argument-count', callee.name, callee.parameters.length, args.length).note(
      'declared here',
      callee.at,
    )

  for (let i = 0; i < args.length; i++) {
    const { type } = callee.parameters[i]
    if (args[i].type !== type && !isLargerBuffer(args[i].type, type))
      args[i] = coerce(context, args[i], type, node.list[i])
  }
  if (facts.needs & ~caller.needs) {
    for (const { needs, name, place } of facts.restrictions) context.need(needs, name, place)
    caller.needs |= facts.needs
  }
  noteCall(context, caller.callee, callee, args, node.start)
  return build.call(callee, args, node.start)
}

/** A pointer to a buffer converts to a pointer to a smaller or unsized one. */
function isLargerBuffer(from: Type, to: Type): boolean {
  if (!pointsToBuffer(from) || !pointsToBuffer(to) || from.space !== to.space || from.access !== to.access) return false
  const [given, wanted] = [from.element.length, to.element.length]
  return wanted === 'runtime' || (typeof wanted === 'number' && typeof given === 'number' && wanted <= given)
}
