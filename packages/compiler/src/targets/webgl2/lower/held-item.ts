// Before: `items[id.x].position += items[id.x].velocity;`
// After:  `items[0].position += items[0].velocity;`, where the texels of item 0 stand for variables
//
// A fragment fetches its own item once, and runs only the invocations that own it. All that they load and store is then
// at a constant place, and needs neither a bounds check nor a log.

import { binary, builtin } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { type Expression, ExpressionKind } from '../../../ir/expression.js'
import type { Module } from '../../../ir/module.js'
import type { Block, Statement } from '../../../ir/statement.js'
import type { Variable } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { U32, VOID } from '../../../ir/types.js'
import { sameExpression } from '../../../ir/walk.js'
import { rewrite } from '../../../lower/rewriter.js'
import type { HeldItem } from '../analysis/plan.js'
import { fetch, fetchAt, WIDTH } from './buffers.js'
import type { Capture } from './capture.js'
import { type Additions, LANES, minus, named, plus, TEXEL } from './code.js'
import type { StoreLog } from './store-log.js'

export const useFirstItem = (module: Module, { array }: HeldItem): Module =>
  rewrite(module, {
    traits: Trait.Storage,
    leave: (node) =>
      node.kind === ExpressionKind.Index && sameExpression(node.args[0], array)
        ? build.index(node.args[0], build.u32(0), node.at)
        : node,
  })

/** Loads and stores the texels of item 0 in `item`. */
export function itemAsLog({ name }: Variable, { first }: HeldItem, item: Expression, added: Additions): StoreLog {
  const texelAt = (index: Expression): Expression => build.index(item, minus(index, first))
  return {
    load: added.define(`load_${name}`, { texel: U32 }, TEXEL, (index) => [build.returns(build.load(texelAt(index)))]),
    store: added.define(`hold_${name}`, { texel: U32, words: TEXEL, lanes: LANES }, VOID, (index, words, lanes) => [
      build.assign(texelAt(index), builtin('select', [build.load(texelAt(index)), words, lanes])),
    ]),
    clear: [],
  }
}

interface FetchedItem {
  /** Sets the variables, for the next invocation. */
  readonly fill: Block
  /** The fragment's own texel, if it is sure to be among them. */
  readonly drawn?: Expression
}

/** Adds the fetches to the block. `before` counts the texels of the items before the fragment's. */
export function fetchItem(
  buffer: Variable,
  { first, texels, loaded }: HeldItem,
  { before, pixel: [column, row] }: { before: Expression; pixel: readonly Expression[] },
  { item, target }: Capture,
  block: Statement[],
  added: Additions,
): FetchedItem {
  if (!item) return { fill: [] }
  const isInRow = WIDTH % texels === 0 && first % texels === 0
  const fetched = loaded.map((i) => {
    const texel = isInRow
      ? fetchAt(buffer, [plus(binary(column, '&', build.u32(WIDTH - texels)), i), row])
      : fetch(buffer, plus(before, first + i), added)
    return named(block, 'held', texel)
  })
  const fill = loaded.map((i, j) => build.assign(build.index(item, build.u32(i)), fetched[j]))
  if (loaded.length < texels) return { fill }
  const isDrawn = (i: number): Expression => binary(build.load(target), '==', build.u32(first + i))
  return { fill, drawn: fetched.reduce((others, texel, i) => builtin('select', [others, texel, isDrawn(i)])) }
}
