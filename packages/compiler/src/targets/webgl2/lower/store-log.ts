// Stores reach a buffer only after the dispatch. So that an invocation sees its own, it keeps the texels that it has
// written, and a load looks there first.

import { binary, builtin } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { type Expression, NO_SOURCE, pointeeOf } from '../../../ir/expression.js'
import { type Block, StatementKind } from '../../../ir/statement.js'
import { type Callee, Variable, VariableKind } from '../../../ir/symbols.js'
import { arrayOf, BOOL, U32, VOID } from '../../../ir/types.js'
import { countedLoop } from '../../../lower/counted-loop.js'
import { type Additions, both, LANES, TEXEL } from './code.js'

/** A driver keeps an array in registers only if all its indices are constant. */
const MOST_UNROLLED = 8

export interface StoreLog {
  /** These two are as in `TexelAccess`. */
  readonly load: Callee
  readonly store: Callee
  /** Empties it, for the next invocation. */
  readonly clear: Block
}

/** `length` is the most texels that one invocation writes, and `before` loads a texel as it was before the dispatch. */
export function createLog(buffer: Variable, length: number, before: Callee, added: Additions): StoreLog {
  // A key is one more than its texel's index, so that 0 marks an entry as free.
  const keys = added.variable(`${buffer.name}_keys`, arrayOf(U32, length))
  const texels = added.variable(`${buffer.name}_log`, arrayOf(TEXEL, length))
  const keyOf = (index: Expression): Expression => binary(index, '+', build.u32(1))
  const isFree = (entry: Expression): Expression => binary(build.load(build.index(keys, entry)), '==', build.u32(0))
  const holds = (entry: Expression, index: Expression): Expression =>
    binary(build.load(build.index(keys, entry)), '==', keyOf(index))
  const unrolled = length > MOST_UNROLLED ? undefined : Array.from({ length }, (_, i) => build.u32(i))

  /** Runs `body` for the first entry that fits, if one does. */
  const onFirst = (fits: (entry: Expression) => Expression, body: (entry: Expression) => Block): Block =>
    unrolled?.reduceRight<Block>((others, entry) => [build.when(fits(entry), body(entry), others)], []) ?? [
      countedLoop(length, (entry) => [build.when(fits(entry), [...body(entry), build.jump(StatementKind.Break)])]),
    ]

  const load = added.define(`load_${buffer.name}`, { texel: U32 }, TEXEL, (index) => {
    const words = new Variable(VariableKind.Var, 'words', NO_SOURCE, TEXEL)
    const isLogged = new Variable(VariableKind.Var, 'is_logged', NO_SOURCE, BOOL)
    return [
      ...[words, isLogged].map((variable) => build.declare(variable, build.zero(variable.type))),
      ...onFirst(
        (entry) => holds(entry, index),
        (entry) => [
          build.assign(build.use(words), build.load(build.index(texels, entry))),
          build.assign(build.use(isLogged), build.bool(true)),
        ],
      ),
      build.when(build.not(build.read(isLogged)), [build.assign(build.use(words), build.call(before, [index]))]),
      build.returns(build.read(words)),
    ]
  })

  const parameters = { texel: U32, words: TEXEL, lanes: LANES }
  const store = added.define(`log_${buffer.name}`, parameters, VOID, (index, words, lanes) => {
    const merged = new Variable(VariableKind.Var, 'merged', NO_SOURCE, TEXEL)
    const merge = build.assign(build.use(merged), builtin('select', [build.call(load, [index]), words, lanes]))
    return [
      build.declare(merged, words),
      build.when(build.not(lanesAreAll(lanes)), [merge]),
      ...onFirst(
        (entry) => binary(holds(entry, index), '||', isFree(entry)),
        (entry) => [
          build.assign(build.index(keys, entry), keyOf(index)),
          build.assign(build.index(texels, entry), build.read(merged)),
        ],
      ),
    ]
  })
  // Texels that were left in registers would be carried from lap to lap.
  const cleared = unrolled ? [keys, texels] : [keys]
  return { load, store, clear: cleared.map((array) => build.assign(array, build.zero(pointeeOf(array)))) }
}

/** Spelt lane by lane, which more drivers fold than `all`. */
const lanesAreAll = (lanes: Expression): Expression => both(...build.parts(lanes))
