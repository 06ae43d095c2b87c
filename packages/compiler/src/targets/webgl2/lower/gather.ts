// The gather path: a fragment shader that covers the output. Each fragment runs the invocations whose elements
// overlap its texel, and keeps the stores that hit it.

import { binary, builtin } from '../../../builtins/make.js'
import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import type { Expression } from '../../../ir/expression.js'
import { type Block, type Statement, StatementKind } from '../../../ir/statement.js'
import type { Callee } from '../../../ir/symbols.js'
import { vectorOf } from '../../../ir/types.js'
import type { Output, Plan } from '../analysis/plan.js'
import { fetch, fetchAt, WIDTH } from './buffers.js'
import { asTexel, type Capture, scalarOf, scalarsOf } from './capture.js'
import { type Additions, minus, named, plus, quotient, UVEC2 } from './code.js'
import { lengthOf } from './guard-stores.js'
import { fetchItem } from './held-item.js'
import type { Extent } from './invocation.js'
import { forOwners } from './owners.js'
import { storageTextureOf } from './storage-textures.js'

/** One triangle that covers the viewport. */
export const COVERING_SHADER =
  '#version 300 es\nvoid main(){gl_Position=vec4(gl_VertexID==1?3:-1,gl_VertexID==2?3:-1,0,1);}'

export function gatherMain(plan: Plan, invoke: Callee, extent: Extent, capture: Capture, added: Additions): Block {
  const { pass, target, words, lanes } = capture
  const body: Statement[] = []
  const pixel = build.parts(named(body, 'pixel', build.native(UVEC2, 'uvec2(ivec2(gl_FragCoord.xy))')))
  const [column, row] = pixel
  const results = scalarsOf(plan).map((scalar, i) =>
    added.output(`wgsl_output_${i}`, vectorOf(scalar, 4), `layout(location = ${i}) out`),
  )
  const run = (ids: readonly Expression[]): Block => [build.evaluate(build.call(invoke, ids))]

  /** Adds to the block what must come first. Gives the texel as it was, and the statements that run its owners. */
  const search = ({ buffer, element, held }: Output, texel: Expression, block: Statement[]): [Expression, Block] => {
    const { item, words: length } = required(element)
    const old = storageTextureOf(buffer) ? fetch(buffer, texel, added) : fetchAt(buffer, pixel)
    if (!held) block.push(build.assign(target, texel))
    if (!item) {
      const last = plus(binary(texel, '*', build.u32(4)), 3)
      return [old, forOwners(required(element), { last, slack: length - 1 + 3 }, extent, run)]
    }
    const last = named(block, 'index', quotient(minus(texel, item.first), build.u32(item.texels)))
    if (!held) return [old, forOwners(item, { last, slack: 0 }, extent, run)]

    const before = named(block, 'before', binary(last, '*', build.u32(item.texels)))
    block.push(build.assign(target, binary(texel, '-', before)))
    const { fill, drawn = old } = fetchItem(buffer, held, { before, pixel }, capture, block, added)
    const condition = binary(last, '<', lengthOf(item.array))
    return [drawn, forOwners(item, { last, slack: 0, condition }, extent, (ids) => [...fill, ...run(ids)])]
  }

  const draw = (output: Output, index: number): Block => {
    const block = [build.assign(capture.output, build.u32(index))]
    const isTexture = storageTextureOf(output.buffer) !== undefined
    const rowsBefore = isTexture
      ? binary(pass.width, '*', binary(row, '+', binary(pass.height, '*', pass.layer)))
      : binary(row, '*', build.u32(WIDTH))
    const [old, owners] = search(output, named(block, 'texel', binary(column, '+', rowsBefore)), block)
    if (output.updatesTexel) {
      block.push(build.assign(words, old))
      if (capture.old) block.push(build.assign(capture.old, build.load(words)))
      block.push(...owners)
    } else {
      // A texture is drawn in place, and a buffer into a second texture.
      const unwritten = isTexture
        ? build.jump(StatementKind.Discard)
        : build.assign(words, builtin('select', [old, build.load(words), capture.storedLanes]))
      block.push(...owners, build.when(binary(build.load(lanes), '!=', build.u32(0b1111)), [unwritten]))
    }
    const scalar = scalarOf(output)
    return [...block, build.assign(results[scalarsOf(plan).indexOf(scalar)], asTexel(scalar, build.load(words)))]
  }
  const draws = plan.outputs.map(draw)
  return body.concat(
    draws.reduceRight((others, own, i) => [build.when(binary(pass.output, '==', build.u32(i)), own, others)]),
  )
}
