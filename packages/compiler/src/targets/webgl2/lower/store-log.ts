// Stores reach a buffer only after the dispatch. So that an invocation sees its own, it keeps the texels that it has
// written, and a load looks there first.

import { binary, builtin } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import type { Expression } from '../../../ir/expression.js'
import type { Block, Statement } from '../../../ir/statement.js'
import type { Callee, Variable } from '../../../ir/symbols.js'
import { arrayOf, U32, VOID } from '../../../ir/types.js'
import { countedLoop } from '../../../lower/counted-loop.js'
import { fetch } from './buffers.js'
import { type Additions, LANES, named, TEXEL } from './code.js'

/** A driver keeps an array in registers only if all its indices are constant. */
const MOST_UNROLLED = 8

export interface StoreLog {
  /** These two are as in `TexelAccess`. */
  readonly load: Callee
  readonly store: Callee
  /** Empties it, for the next invocation. */
  readonly clear: Block
}

/** `length` is the most texels that one invocation writes. */
export function createLog(buffer: Variable, length: number, added: Additions): StoreLog {
  // A key is one more than its texel's index, so that 0 marks an entry as free.
  const keys = added.variable(`${buffer.name}_keys`, arrayOf(U32, length))
  const texels = added.variable(`${buffer.name}_log`, arrayOf(TEXEL, length))
  const eachEntry = (body: (key: Expression, texel: Expression) => Block): Block => {
    const at = (i: Expression): Block => body(build.index(keys, i), build.index(texels, i))
    if (length > MOST_UNROLLED) return [countedLoop(length, at)]
    return Array.from({ length }, (_, i) => at(build.u32(i))).flat()
  }
  const keyOf = (index: Expression): Expression => binary(index, '+', build.u32(1))
  const holds = (key: Expression, value: Expression): Expression => binary(build.load(key), '==', value)

  const load = added.define(`load_${buffer.name}`, { texel: U32 }, TEXEL, (index) => [
    ...eachEntry((key, texel) => [build.when(holds(key, keyOf(index)), [build.returns(build.load(texel))])]),
    build.returns(fetch(buffer, index, added)),
  ])
  const parameters = { texel: U32, words: TEXEL, lanes: LANES }
  const store = added.define(`log_${buffer.name}`, parameters, VOID, (index, words, lanes) => {
    const body: Statement[] = []
    const merged = named(body, 'merged', builtin('select', [build.call(load, [index]), words, lanes]))
    return body.concat(
      eachEntry((key, texel) => [
        build.when(binary(holds(key, keyOf(index)), '||', holds(key, build.u32(0))), [
          build.assign(key, keyOf(index)),
          build.assign(texel, merged),
          build.returns(null),
        ]),
      ]),
    )
  })
  return { load, store, clear: eachEntry((key) => [build.assign(key, build.u32(0))]) }
}
