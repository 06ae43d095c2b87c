import { checkEntrySizes } from '../builtins/entry-sizes.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail, problem } from '../diagnostics/problem.js'
import { Exit } from '../ir/behaviour.js'
import * as build from '../ir/build.js'
import { commonType, concreteType } from '../ir/conversion.js'
import type { Expression } from '../ir/expression.js'
import { type Func, makeFunc } from '../ir/module.js'
import type { Statement } from '../ir/statement.js'
import { Binding, Callee, type EntryPointInfo, type Stage, Variable } from '../ir/symbols.js'
import { I32, U32, VOID } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { type Attributes, addFilters, readAttributes } from './attributes.js'
import { coerce, requireKnownAtPipelineCreation } from './coerce.js'
import { type Context, type FunctionFacts, Is, STAGES } from './context.js'
import { checkValue } from './expressions.js'
import { requireConstructible, requireNameable } from './memory-rules.js'
import { checkInterface, IO_ATTRIBUTES, readSlot } from './stage-io.js'
import { BodyChecker } from './statements.js'
import { resolveType } from './types.js'

const FUNCTION_ATTRIBUTES = [...STAGES, 'workgroup_size', 'subgroup_size', 'must_use', 'diagnostic']

export function checkFunction(context: Context, node: ast.FunctionDeclaration): Func {
  const attributes = readAttributes(node.attributes, FUNCTION_ATTRIBUTES, 'a function')
  addFilters(context, node.attributes, node)
  const [stage, second] = STAGES.filter((name) => attributes.has(name))
  if (second) fail(node.at, 'invalid-attribute', second, `cannot stand beside @${stage}`)
  const callee = checkSignature(context, node, stage !== undefined)
  if (attributes.has('must_use') && callee.result === VOID)
    fail(node.at, 'invalid-attribute', 'must_use', 'needs a function that returns a value')

  const facts: FunctionFacts = {
    callee,
    mustUse: attributes.has('must_use'),
    isEntry: stage !== undefined,
    barred: new Map(),
  }
  context.meanings[node.name.id] = { is: Is.Function, value: facts }
  context.current = facts
  const errors = context.errors
  const body: Statement[] = []
  const exits = new BodyChecker(context, callee).block(node.body, body)
  const entry = checkEntryPoint(context, node, callee, stage, attributes)
  if (exits & Exit.Next && callee.result !== VOID && context.errors === errors)
    fail(node.body.end - 1, 'missing-return', callee.name)
  if (stage) checkStageUses(facts, stage)
  return makeFunc(callee, body, entry)
}

function checkSignature(context: Context, node: ast.FunctionDeclaration, isEntry: boolean): Callee {
  if (node.parameters.length > LIMITS.parameters)
    fail(node.at, 'limit-exceeded', 'the count of parameters', LIMITS.parameters)
  const parameters = node.parameters.map((field) => {
    const type = resolveType(context, field.type)
    requireNameable(type, 'a parameter', field.type)
    const parameter = new Variable(Binding.Parameter, field.name.text, field.at, type)
    parameter.slot = readSlot(
      context,
      readAttributes(field.attributes, isEntry ? IO_ATTRIBUTES : [], 'this parameter'),
      type,
    )
    context.meanings[field.name.id] = { is: Is.Variable, value: parameter }
    return parameter
  })
  const result = node.result ? resolveType(context, node.result) : VOID
  if (node.result) requireConstructible(result, 'returned', node.result)
  return new Callee(node.name.text, node.at, parameters, result)
}

function checkEntryPoint(
  context: Context,
  node: ast.FunctionDeclaration,
  callee: Callee,
  stage: Stage | undefined,
  attributes: Attributes,
): EntryPointInfo | null {
  const { name, at, result } = callee
  const resultSlot = readSlot(
    context,
    readAttributes(node.resultAttributes, stage ? IO_ATTRIBUTES : [], 'this result'),
    result,
  )
  const workgroup = attributes.get('workgroup_size')
  const subgroup = attributes.get('subgroup_size')
  for (const attribute of [workgroup, subgroup])
    if (attribute && stage !== 'compute')
      fail(attribute, 'invalid-attribute', attribute.name, 'applies to compute shaders only')
  if (!stage) return null
  if (stage === 'compute' && !workgroup)
    fail(at, 'missing-attribute', `the compute shader '${name}'`, '@workgroup_size')
  if (stage === 'compute' && node.result)
    fail(node.result, 'invalid-declaration', name, 'is a compute shader, and cannot return a value')

  checkInterface(stage, 'input', callee.parameters, name, at)
  checkInterface(
    stage,
    'output',
    node.result ? [{ name: 'result', type: result, slot: resultSlot, at: node.result.start }] : [],
    name,
    at,
  )

  const workgroupSize = workgroup ? checkSizes(context, workgroup) : []
  while (workgroup && workgroupSize.length < 3) workgroupSize.push(build.constant(workgroupSize[0].type, 1))
  if (subgroup) context.requireExtension('subgroup_size_control', '@subgroup_size', subgroup)
  const subgroupSize = subgroup ? checkSizes(context, subgroup)[0] : null
  checkEntrySizes(workgroupSize, subgroupSize)
  return { stage, workgroupSize, subgroupSize, resultSlot }
}

function checkSizes(context: Context, attribute: ast.Attribute): Expression[] {
  const what = `an argument of @${attribute.name}`
  const given = attribute.args.map((arg) => checkValue(context, arg))
  const type = concreteType(
    given.reduce(
      (common, { type, at }) => commonType(common, type) ?? fail(at, 'no-common-type', common.name, type.name),
      given[0].type,
    ),
  )
  if (type !== I32 && type !== U32) fail(attribute, 'type-mismatch', "i32' or 'u32", type.name)
  return given.map((value) => {
    const size = coerce(context, value, type)
    requireKnownAtPipelineCreation(size, what, size.at)
    return size
  })
}

/** The rules on what an entry point reaches, through calls too. */
function checkStageUses({ callee, barred }: FunctionFacts, stage: Stage): void {
  const reason = barred.get(stage)
  if (reason) fail(reason.place, 'wrong-stage', reason.what, stage, callee.name)
  const slots = new Map<string, Variable>()
  for (const variable of callee.uses) {
    const { name, at, space, access, type } = variable
    const writable =
      (space === 'storage' && access !== 'read') || (type.texture !== null && type.texture.access !== 'read')
    if (space === 'workgroup' && stage !== 'compute')
      fail(at, 'wrong-stage', `the workgroup variable '${name}'`, stage, callee.name)
    if (writable && stage === 'vertex') fail(at, 'wrong-stage', `the writable resource '${name}'`, stage, callee.name)
    if (!variable.isResource && space !== 'immediate') continue
    const slot = variable.isResource
      ? `@group(${variable.group}) @binding(${variable.index})`
      : 'the immediate address space'
    const first = slots.get(slot)
    if (first) throw problem(at, 'duplicate-slot', slot, `'${callee.name}'`).note('also used here', first.at)
    slots.set(slot, variable)
  }
}
