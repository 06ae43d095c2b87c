// Before: `items[i]`
// After:  `items[min(u32(i), 7u)]`, unless `i` is known to be in range

import { rangeOf } from '../analysis/ranges.js'
import { binary, builtin, cast } from '../builtins/make.js'
import { knownComponents } from '../builtins/rules.js'
import { textureArguments } from '../builtins/textures.js'
import * as build from '../ir/build.js'
import type { TextureName } from '../ir/builtin-names.js'
import { type BuiltinCall, type Expression, ExpressionKind, withArgs } from '../ir/expression.js'
import type { Module, Ranges } from '../ir/module.js'
import type { Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { isRuntimeSized, overrideLength, partCount, Scalar, storeType } from '../ir/types.js'
import { passOf, type Rewriter, type Rules, rewrite } from './rewriter.js'

/** Keeps every index inside its array, vector or matrix. */
export const clampIndices = (module: Module): Module => clampUnguarded(module, new Set())

/** The same, but for the accesses that are `guarded` in another way. */
export const clampUnguarded = (module: Module, guarded: ReadonlySet<Expression>): Module =>
  rewrite(module, new IndexClamps(module.ranges, guarded))

class IndexClamps implements Rules {
  readonly traits = Trait.DynamicIndex | Trait.Override
  /** By buffer. All its accesses share the one expression. */
  private readonly lasts = new Map<Variable, Expression>()

  constructor(
    private readonly ranges: Ranges | undefined,
    private readonly guarded: ReadonlySet<Expression>,
  ) {}

  leave(node: Expression): Expression {
    if (node.kind !== ExpressionKind.Index || this.guarded.has(node)) return node
    const [base, index] = node.args
    const type = storeType(base.type)
    const length = overrideLength(type)
    // An array whose length is not known yet has at least one element.
    const least = length || isRuntimeSized(type) ? 1 : partCount(type)
    const [low, high] = rangeOf(index, this.ranges)
    if (low >= 0 && high < least) return node
    if (length) return withArgs(node, [base, atMost(index, before(cast(Scalar.U32, length)))])
    return withArgs(node, [base, atMost(index, isRuntimeSized(type) ? this.lastOf(base) : build.u32(least - 1))])
  }

  private lastOf(array: Expression): Expression {
    const buffer = array.kind === ExpressionKind.Member ? array.args[0] : array
    if (buffer.kind !== ExpressionKind.Variable) return lastIndex(array)
    let last = this.lasts.get(buffer.detail)
    if (last) return last
    const whole = build.use(buffer.detail)
    last = lastIndex(array.kind === ExpressionKind.Member ? build.member(whole, array.detail) : whole)
    this.lasts.set(buffer.detail, last)
    return last
  }
}

/** A negative value turns into a large one, so one `min` covers both ends. */
const atMost = (value: Expression, last: Expression): Expression =>
  builtin('min', [cast(Scalar.U32, value), last], value.at)

const before = (limit: Expression): Expression => binary(limit, '-', build.u32(1))

const lastIndex = (array: Expression): Expression => before(builtin('arrayLength', [build.addressOf(array)]))

/** Keeps `textureLoad` inside the texture, for APIs that do not. */
export const clampTexelLoads = passOf({
  traits: Trait.Texture,
  leave: (node, rewriter) =>
    node.kind === ExpressionKind.Builtin && node.detail.name === 'textureLoad' ? clampLoad(node, rewriter) : node,
})

function clampLoad(call: BuiltinCall, rewriter: Rewriter): Expression {
  const { texture, coords, layer, level, sample } = textureArguments(call)
  const within = (value: Expression | undefined, query: TextureName, ...extra: Expression[]): Expression[] => {
    if (!value) return []
    const isFirst = value.kind === ExpressionKind.Constant && knownComponents(value).every((x) => x === 0)
    return [isFirst ? value : atMost(value, before(builtin(query, [texture, ...extra])))]
  }
  // The size depends on the level, so the level goes first.
  const levels = within(level, 'textureNumLevels').map((clamped) => rewriter.pin(clamped, 'level'))
  return withArgs(call, [
    texture,
    ...within(coords, 'textureDimensions', ...levels),
    ...within(layer, 'textureNumLayers'),
    ...levels,
    ...within(sample, 'textureNumSamples'),
  ])
}
