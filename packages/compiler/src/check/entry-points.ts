import { checkEntrySizes } from '../builtins/entry-sizes.js'
import { fail, problem } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import * as build from '../ir/build.js'
import { Needs } from '../ir/builtin.js'
import { concreteType } from '../ir/conversion.js'
import type { Expression } from '../ir/expression.js'
import type { Callee, EntryPointInfo, Stage, Variable } from '../ir/symbols.js'
import { I32, membersOf, TypeKind, U32 } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { Attr } from '../syntax/attribute-names.js'
import { checkAttributes, findAttribute } from './attributes.js'
import { coerce, commonTypeOf, isConstant, requireKnownAtPipelineCreation } from './coerce.js'
import type { Context } from './context.js'
import { checkValue } from './expressions.js'
import type { FunctionFacts } from './model.js'
import { checkInterface, PortRole, readSlot } from './stage-io.js'

/** Checks what only an entry point may have. Any other function has no stage, and gets null. */
export function checkEntryPoint(
  context: Context,
  node: ast.FunctionDeclaration,
  { name, at, parameters, result }: Callee,
  stage: Stage | undefined,
): EntryPointInfo | null {
  checkAttributes(node.resultAttributes, stage ? Attr.StageIO : Attr.None, 'this result')
  const resultSlot = readSlot(context, node.resultAttributes, result)
  const workgroup = findAttribute(node.attributes, Attr.WorkgroupSize)
  const subgroup = findAttribute(node.attributes, Attr.SubgroupSize)
  const size = workgroup ?? subgroup
  if (size && stage !== 'compute') fail(size, 'invalid-attribute', size.name, 'applies to compute shaders only')
  if (!stage) return null
  for (const { type } of [...parameters, { type: result }]) context.ports.spend(membersOf(type).length, at)

  if (stage !== 'compute') {
    const results = node.result ? [{ name: 'result', type: result, slot: resultSlot, at: node.result.start }] : []
    checkInterface(stage === 'vertex' ? PortRole.VertexInput : PortRole.FragmentInput, parameters, name, at)
    checkInterface(stage === 'vertex' ? PortRole.VertexOutput : PortRole.FragmentOutput, results, name, at)
    return { stage, workgroupSize: build.NONE, subgroupSize: null, resultSlot }
  }
  if (!workgroup) fail(at, 'missing-attribute', `the compute shader '${name}'`, '@workgroup_size')
  if (node.result) fail(node.result, 'invalid-declaration', name, 'is a compute shader, and cannot return a value')
  checkInterface(PortRole.ComputeInput, parameters, name, at)

  const workgroupSize = checkSizes(context, workgroup)
  while (workgroupSize.length < 3) workgroupSize.push(build.constant(workgroupSize[0].type, 1))
  if (subgroup) context.requireExtension('subgroup_size_control', '@subgroup_size', subgroup)
  const subgroupSize = subgroup ? checkSizes(context, subgroup)[0] : null
  checkEntrySizes(workgroupSize, subgroupSize)
  return { stage, workgroupSize, subgroupSize, resultSlot }
}

function checkSizes(context: Context, attribute: ast.Attribute): Expression[] {
  const sizes: Expression[] = []
  for (const arg of attribute.args) sizes.push(checkValue(context, arg))
  const type = concreteType(commonTypeOf(sizes))
  if (type !== I32 && type !== U32) fail(attribute, 'type-mismatch', "i32' or 'u32", type.name)
  for (let i = 0; i < sizes.length; i++) {
    const size = coerce(context, sizes[i], type)
    if (!isConstant(size)) requireKnownAtPipelineCreation(size, `an argument of @${attribute.name}`, size.at)
    sizes[i] = size
  }
  return sizes
}

/** The rules on what an entry point reaches, through calls too. */
export function checkStageUses({ callee, needs, restrictions }: FunctionFacts, stage: Stage): void {
  const barred = stage === 'vertex' ? Needs.NotVertex : stage === 'fragment' ? Needs.NotFragment : Needs.NotCompute
  if (needs & barred) {
    const reason = required(restrictions.find((restriction) => restriction.needs & barred))
    fail(reason.place, 'wrong-stage', `'${reason.name}'`, stage, callee.name)
  }
  const slots = new Map<number | string, Variable>()
  for (const variable of callee.uses) {
    const { name, at, space, access, type, group, index } = variable
    const writable =
      (space === 'storage' && access !== 'read') || (type.kind === TypeKind.Texture && type.texture.access !== 'read')
    if (space === 'workgroup' && stage !== 'compute')
      fail(at, 'wrong-stage', `the workgroup variable '${name}'`, stage, callee.name)
    if (writable && stage === 'vertex') fail(at, 'wrong-stage', `the writable resource '${name}'`, stage, callee.name)
    if (!variable.isResource && space !== 'immediate') continue
    // Small numbers, as nearly all are, make a key without a string.
    const key = (group | index) >>> 15 === 0 ? (group << 15) | index : slotOf(variable)
    const first = slots.get(key)
    if (first)
      throw problem(at, 'duplicate-slot', slotOf(variable), `'${callee.name}'`).note('also used here', first.at)
    slots.set(key, variable)
  }
}

const slotOf = ({ isResource, group, index }: Variable): string =>
  isResource ? `@group(${group}) @binding(${index})` : 'the immediate address space'
