// Shortens swizzles, and the constructors that can be written as one.
//
//   v.zyx.x             ->   v.z
//   vec3(v.x, v.y, s)   ->   vec3(v.xy, s)
//   vec2(s, s)          ->   vec2(s)
import { partCount, TypeKind, vectorOf } from '../ir/types.js'
import { type Call, type Expression, type Member, SyntaxKind } from '../syntax/ast.js'
import { tokenAt } from '../syntax/print-expression.js'
import * as build from './build.js'
import type { Facts } from './facts.js'
import { Memory } from './symbols.js'

const asSwizzle = (facts: Facts, node: Expression): Member | undefined =>
  node.kind === SyntaxKind.Member && facts.typeOf(node.left).kind === TypeKind.Vector ? node : undefined

/** `rgba` as `xyzw`. */
const lanesOf = ({ name: { text } }: Member): string =>
  'xyzw'.includes(text[0]) ? text : text.replace(/./g, (letter) => 'xyzw'['rgba'.indexOf(letter)])

const swizzle = (facts: Facts, base: Expression, lanes: string, at: number): Member =>
  build.swizzle(facts, base, lanes, vectorOf(facts.typeOf(base).scalar, lanes.length), at)

/** Joins a swizzle of a swizzle, and drops one that changes nothing. */
export function shortenSwizzle(facts: Facts, node: Expression): Expression {
  const outer = asSwizzle(facts, node)
  if (!outer || !facts.isRuntime(outer)) return node
  const inner = asSwizzle(facts, outer.left)
  const base = (inner ?? outer).left
  let lanes = lanesOf(outer)
  if (inner) lanes = lanes.replace(/./g, (letter) => lanesOf(inner)['xyzw'.indexOf(letter)])
  if (lanes.length === partCount(facts.typeOf(base)) && 'xyzw'.startsWith(lanes)) return base
  return inner ? swizzle(facts, base, lanes, tokenAt(outer)) : node
}

/** While uses are being counted, it merges only what is immutable, and takes the merged mentions off the count. */
export function mergeLanes(facts: Facts, call: Call, whileCounting: boolean): Expression {
  const args = call.list
  if (args.length < 2 || facts.typeOf(call).kind !== TypeKind.Vector) return call
  if (!facts.isConstructor(call) || facts.hasEffect(call)) return call
  const first = args[0]
  const mayRepeat = facts.typeOf(first).kind === TypeKind.Scalar && !asSwizzle(facts, first)
  if (
    mayRepeat &&
    mayMerge(facts, first, whileCounting) &&
    args.every((arg) => arg === first || facts.areSame(arg, first))
  ) {
    if (whileCounting) uncount(facts, first, args.length - 1)
    return build.withArguments(facts, call, call.left, [first])
  }
  const merged: Expression[] = []
  for (const arg of args) {
    const next = asSwizzle(facts, arg)
    const last = next && merged.length > 0 && asSwizzle(facts, merged[merged.length - 1])
    if (last && mayMerge(facts, next.left, whileCounting) && facts.areSame(next.left, last.left)) {
      merged[merged.length - 1] = swizzle(facts, last.left, lanesOf(last) + lanesOf(next), tokenAt(last))
      if (whileCounting) uncount(facts, next.left, 1)
    } else merged.push(arg)
  }
  if (merged.length === args.length) return call
  if (merged.length === 1) return merged[0]
  const parts = whileCounting ? merged : merged.map((part) => shortenSwizzle(facts, part))
  return build.withArguments(facts, call, call.left, parts)
}

/** Reading a whole vector could race with another invocation that writes one lane. */
function mayMerge(facts: Facts, node: Expression, whileCounting: boolean): boolean {
  const { reads } = facts.of(node)
  if (!facts.isRuntime(node)) return false
  return whileCounting ? node.kind === SyntaxKind.Identifier && reads === Memory.None : (reads & Memory.Shared) === 0
}

function uncount(facts: Facts, node: Expression, mentions: number): void {
  const { symbol } = facts.of(node)
  if (symbol) symbol.sourceUses -= mentions
}
