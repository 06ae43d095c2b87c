import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { Exit } from '../ir/behaviour.js'
import { Needs } from '../ir/builtin.js'
import { type Func, makeFunc } from '../ir/module.js'
import { makeCallee, type OpenCallee, type Stage, Variable, VariableKind } from '../ir/symbols.js'
import { VOID } from '../ir/types.js'
import { NONE } from '../lists.js'
import type * as ast from '../syntax/ast.js'
import { Attr } from '../syntax/attribute-names.js'
import { addFilters, checkAttributes } from './attributes.js'
import type { Context } from './context.js'
import { checkEntryPoint, checkStageUses } from './entry-points.js'
import { introduceLocal } from './lookup.js'
import { requireConstructible, requireNameable } from './memory-rules.js'
import { type FunctionFacts, MeaningKind } from './model.js'
import { readSlot } from './stage-io.js'
import { BodyChecker } from './statements.js'
import { resolveType } from './types.js'

const FUNCTION_ATTRIBUTES = Attr.Stage | Attr.WorkgroupSize | Attr.SubgroupSize | Attr.MustUse | Attr.Diagnostic

export function checkFunction(context: Context, node: ast.FunctionDeclaration): Func {
  const present = checkAttributes(node.attributes, FUNCTION_ATTRIBUTES, 'a function')
  if (present & Attr.Diagnostic) addFilters(context, node.attributes, node)
  const stage = firstStage(present)
  const stages = present & Attr.Stage
  const second = firstStage(stages & (stages - 1))
  if (second) fail(node.at, 'invalid-attribute', second, `cannot stand beside @${stage}`)
  const isEntry = stage !== undefined
  const callee = checkSignature(context, node, isEntry)
  const mustUse = (present & Attr.MustUse) !== 0
  if (mustUse && callee.result === VOID)
    fail(node.at, 'invalid-attribute', 'must_use', 'needs a function that returns a value')

  const facts: FunctionFacts = { callee, mustUse, isEntry, needs: Needs.Nothing, restrictions: NONE }
  context.meanings[node.name.id] = { kind: MeaningKind.Function, value: facts }
  context.current = facts
  const errors = context.errors
  const checker = new BodyChecker(context, callee)
  const body = checker.block(node.body)
  const entry = checkEntryPoint(context, node, callee, stage)
  if (checker.exits & Exit.Next && callee.result !== VOID && context.errors === errors)
    fail(node.body.end - 1, 'missing-return', callee.name)
  if (stage) checkStageUses(facts, stage)
  if (facts.needs & Needs.Uniformity) (context.demanding ??= new Map()).set(callee, facts.needs)
  return makeFunc(callee, body, entry)
}

function firstStage(present: Attr): Stage | undefined {
  if (present & Attr.Vertex) return 'vertex'
  return present & Attr.Fragment ? 'fragment' : present & Attr.Compute ? 'compute' : undefined
}

function checkSignature(context: Context, node: ast.FunctionDeclaration, isEntry: boolean): OpenCallee {
  const fields = node.parameters
  if (fields.length > LIMITS.parameters) fail(node.at, 'limit-exceeded', 'the count of parameters', LIMITS.parameters)
  const parameters = fields.map((field) => {
    introduceLocal(context, field)
    const type = resolveType(context, field.type)
    requireNameable(type, 'a parameter', field.type)
    checkAttributes(field.attributes, isEntry ? Attr.StageIO : Attr.None, 'this parameter')
    const slot = readSlot(context, field.attributes, type)
    const parameter = new Variable(VariableKind.Parameter, field.name.text, field.at, type, { slot })
    context.meanings[field.name.id] = { kind: MeaningKind.Variable, value: parameter }
    return parameter
  })
  const result = node.result ? resolveType(context, node.result) : VOID
  if (node.result) requireConstructible(result, 'returned', node.result)
  return makeCallee(node.name.text, node.at, parameters, result)
}
