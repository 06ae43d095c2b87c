// What WebGL forbids beyond GLSL ES 3.00.
import * as build from '../../ir/build.js'
import { type Expression, Op } from '../../ir/expression.js'
import type { Module } from '../../ir/module.js'
import { type Block, Do, withParts } from '../../ir/statement.js'
import type { Callee } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Holds, isConstructible, type Type, TypeKind } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { Rewriter, rebuilt, rewrite } from '../../lower/rewriter.js'
import type { Job, TargetPass } from '../shared/backend.js'
import { isWebGl } from './features.js'
import { remembered } from './layout.js'

export const MAX_STRUCT_NESTING = 4

// The other limits are ANGLE's, the compiler behind WebGL in every major browser.
const MAX_CALL_DEPTH = 256
const MAX_VARIABLE_SCALARS = 16383
/** Far below ANGLE's 256, which also counts the statements around an expression. */
const MAX_EXPRESSION_DEPTH = 48

/** An array in an array counts, because it stands in a struct. */
export const structNesting: (type: Type) => number = remembered((type) => {
  if (type.kind === TypeKind.Array) return structNesting(type.element) + Number(type.element.kind === TypeKind.Array)
  if (type.kind !== TypeKind.Struct) return 0
  return 1 + type.members.reduce((most, member) => Math.max(most, structNesting(member.type)), 0)
})

const scalarCount: (type: Type) => number = remembered((type) => {
  if (type.kind === TypeKind.Struct) return type.members.reduce((sum, member) => sum + scalarCount(member.type), 0)
  return type.kind === TypeKind.Scalar ? 1 : type.count * scalarCount(type.element)
})

/** For a type that is about to be declared as a struct, inside `around` more. */
export function checkNesting(job: Job, type: Type, around: number, at: number): void {
  if (isWebGl(job) && structNesting(type) + around > MAX_STRUCT_NESTING)
    job.refuse(
      at,
      `a value of '${type.name}', whose structs and arrays of arrays nest more than ${MAX_STRUCT_NESTING} deep`,
      'flatten the type, or read its parts one by one from a uniform buffer',
    )
}

/** For the type of a value outside any buffer. */
export function checkSize(job: Job, type: Type, at: number): void {
  if (type.size > 2 * MAX_VARIABLE_SCALARS && isWebGl(job) && scalarCount(type) > MAX_VARIABLE_SCALARS)
    job.refuse(at, `a value of '${type.name}', which takes 64 KB or more`, 'split it, or keep the data in a texture')
}

export const obeyWebGl: TargetPass = (module, job) => {
  if (!isWebGl(job)) return module
  checkCallDepth(module, job)
  return avoidCommas(splitDeepExpressions(module))
}

function checkCallDepth({ functions }: Module, job: Job): void {
  if (functions.length < MAX_CALL_DEPTH) return
  const depths = new Map<Callee, number>()
  for (const { callee, body } of functions) {
    let depth = 1
    forEachExpression(body, Trait.Call, (node) => {
      if (node.op === Op.Call) depth = Math.max(depth, 1 + (depths.get(node.detail) as number))
    })
    if (depth >= MAX_CALL_DEPTH)
      job.refuse(callee.at, `a chain of ${MAX_CALL_DEPTH} calls`, 'merge some of the functions in it')
    depths.set(callee, depth)
  }
}

function isDeeperThan(depth: number, args: readonly Expression[]): boolean {
  for (let i = 0; i < args.length; i++) if (depth === 0 || isDeeperThan(depth - 1, args[i].args)) return true
  return false
}

const holdsDeepExpression = (block: Block): boolean =>
  block.some(({ args, blocks }) => isDeeperThan(MAX_EXPRESSION_DEPTH, args) || blocks.some(holdsDeepExpression))

/** Evaluation is ordered already, so any operand may move into a `let`. */
function splitDeepExpressions(module: Module): Module {
  const depths = new Map<Expression, number>()
  const rewriter = new Rewriter({
    traits: Trait.Runtime,
    leave(node, rewriter) {
      const depth = 1 + node.args.reduce((most, arg) => Math.max(most, depths.get(arg) ?? 0), 0)
      if (depth >= MAX_EXPRESSION_DEPTH && isConstructible(node.type)) return rewriter.pin(node)
      depths.set(node, depth)
      return node
    },
  })
  const functions = module.functions.map((func) => (holdsDeepExpression(func.body) ? rewriter.func(func) : func))
  return { ...module, functions }
}

/** The comma operator takes no array and no call without a result, so such steps stay out of a `for` header. */
function avoidCommas(module: Module): Module {
  return rewrite(module, {
    traits: Trait.Loop,
    statement(node, rewriter) {
      if (node.op !== Do.Loop) return rewriter.descend(node)
      const blocks = rewriter.blocks(node)
      const [body, steps] = blocks
      const isBanned =
        steps.length > 1 &&
        steps.every(({ op }) => op === Do.Assign || op === Do.Evaluate) &&
        steps.some(({ op, args }) => op === Do.Evaluate || args[1].type.holds & Holds.Array)
      rewriter.emit(
        isBanned ? withParts(node, node.args, [body, [build.block(steps)]]) : rebuilt(node, node.args, blocks),
      )
    },
  })
}
