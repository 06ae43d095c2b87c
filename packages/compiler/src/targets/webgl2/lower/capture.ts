// A draw can write one texel for each vertex or fragment. So each of them runs the kernel, and of all its stores keeps
// those that hit this one texel.

import { binary, bitcast, builtin } from '../../../builtins/make.js'
import * as build from '../../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../../ir/expression.js'
import type { Block, Statement } from '../../../ir/statement.js'
import { Variable, VariableKind } from '../../../ir/symbols.js'
import { arrayOf, Scalar, U32, VOID, vectorOf } from '../../../ir/types.js'
import type { Output, Plan } from '../analysis/plan.js'
import { PASS, VIEWPORT } from '../names.js'
import { fetch, lazyLoad, type TexelAccess } from './buffers.js'
import { type Additions, both, LANES, TEXEL, UVEC2, UVEC3 } from './code.js'
import { itemAsLog } from './held-item.js'
import { storageTextureOf } from './storage-textures.js'
import { createLog, type StoreLog } from './store-log.js'

export class Capture {
  /** References: the index of the output being drawn, that of its texel, what was stored, and a bit for each lane of that. */
  readonly output: Expression
  readonly target: Expression
  readonly words: Expression
  readonly lanes: Expression
  /** A reference to the texels of the item that is held, if the kernel loads any. */
  readonly item: Expression | undefined
  /** For any other output that `updatesTexel`, a reference to the texel as it was. */
  readonly old: Expression | undefined
  /** When scattering, a reference to the count of stores to pass before the one that chooses the texel. */
  readonly skipped: Expression | undefined
  /** What each invocation must run first. */
  readonly clearing: Statement[] = []
  /** The uniforms that describe the draw. */
  readonly pass: Readonly<Record<'output' | 'lane' | 'layer' | 'width' | 'height', Expression>>

  constructor(
    private readonly plan: Plan,
    private readonly added: Additions,
  ) {
    this.output = added.variable('drawn_output', U32)
    this.target = added.variable('drawn_texel', U32)
    this.words = added.variable('drawn_words', TEXEL)
    this.lanes = added.variable('drawn_lanes', U32)
    const held = plan.outputs[0]?.held
    this.item = held?.loaded.length ? added.variable('held_item', arrayOf(TEXEL, held.texels)) : undefined
    this.old =
      !held && plan.outputs.some(({ updatesTexel }) => updatesTexel) ? added.variable('old_words', TEXEL) : undefined
    this.skipped = plan.path === 'scatter' ? added.variable('stores_to_skip', U32) : undefined
    const [output, lane, layer] = build.parts(added.uniform(PASS, UVEC3))
    const [width, height] = build.parts(added.uniform(VIEWPORT, UVEC2))
    this.pass = { output, lane, layer, width, height }
  }

  accessTo(output: Output): TexelAccess {
    const { added, plan } = this
    const { buffer, logLength, held } = output
    const before = lazyLoad(buffer, added, (index) => this.loadBefore(output, index))
    let log: StoreLog | undefined
    if (held && this.item) log = itemAsLog(buffer, held, this.item, added)
    else if (logLength > 0) log = createLog(buffer, logLength, before(), added)
    if (log) this.clearing.push(...log.clear)
    const parameters = { texel: U32, words: TEXEL, lanes: LANES }
    const store = added.define(`${output.isSum ? 'add_to' : 'store'}_${buffer.name}`, parameters, VOID, (...args) => {
      const kept = this.keep(output, args)
      return [
        ...(log ? [build.evaluate(build.call(log.store, args))] : []),
        ...(plan.outputs.length > 1 ? [build.when(this.isDrawn(output), kept)] : kept),
      ]
    })
    return { load: log ? () => log.load : before, store }
  }

  /** Which of the texel's lanes have been stored to. */
  get storedLanes(): Expression {
    const bits = binary(build.constant(TEXEL, [1, 2, 4, 8]), '&', build.construct(TEXEL, [build.load(this.lanes)]))
    return binary(bits, '!=', build.zero(TEXEL))
  }

  private isDrawn(output: Output): Expression {
    return binary(build.load(this.output), '==', build.u32(this.plan.outputs.indexOf(output)))
  }

  /** A texel as it was before the dispatch. The fragment may have fetched it already. */
  private loadBefore(output: Output, index: Expression): Block {
    const fetched = fetch(output.buffer, index, this.added)
    if (!this.old || !output.updatesTexel) return [build.returns(fetched)]
    const words = new Variable(VariableKind.Var, 'words', NO_SOURCE, TEXEL)
    const isAtHand = both(this.isDrawn(output), binary(index, '==', build.load(this.target)))
    return [
      build.declare(words, build.load(this.old)),
      build.when(build.not(isAtHand), [build.assign(build.use(words), fetched)]),
      build.returns(build.read(words)),
    ]
  }

  /** Later stores to the texel are merged in, so every point carries final values, and their order does not matter. */
  private keep({ isSum, stores }: Output, [index, words, lanes]: readonly Expression[]): Block {
    const { target, skipped } = this
    const bits = build
      .parts(lanes)
      .map((lane, i) => builtin('select', [build.u32(0), build.u32(1 << i), lane]))
      .reduce((a, b) => binary(a, '|', b))
    const take = [build.assign(this.words, words), build.assign(this.lanes, bits)]
    // A branch costs the driver at every place where a store may be made, so there are as few as can be.
    if (skipped && stores === 1) return [build.assign(target, index), ...take]
    const isHit = binary(index, '==', build.load(target))
    const onHit = (kept: Expression, value: Expression): Statement =>
      build.assign(kept, builtin('select', [build.load(kept), value, isHit]))
    const merge = [
      onHit(this.words, builtin('select', [build.load(this.words), words, lanes])),
      onHit(this.lanes, binary(build.load(this.lanes), '|', bits)),
    ]
    if (!skipped) return merge
    return [
      build.when(binary(build.load(skipped), '==', build.u32(0)), [
        build.assign(target, index),
        ...(isSum ? take : []),
      ]),
      build.assign(skipped, binary(build.load(skipped), '-', build.u32(1))),
      ...(isSum ? [] : merge),
    ]
  }
}

/** What a fragment shader must write for this output. Sums are blended as floats. */
export const scalarOf = ({ buffer, isSum }: Output): Scalar =>
  isSum ? Scalar.F32 : (storageTextureOf(buffer)?.scalar ?? Scalar.U32)

/** The fragment shader has one output for each of these, at its index. */
export const scalarsOf = ({ outputs }: Plan): Scalar[] => [...new Set(outputs.map(scalarOf))]

export const asTexel = (scalar: Scalar, words: Expression): Expression => bitcast(vectorOf(scalar, 4), words)
