import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as build from '../ir/build.js'
import { Trait } from '../ir/traits.js'
import { Rewriter } from './rewriter.js'

/** What a rule emits for a statement. `skipped` ones lack the trait, so it never sees them. */
const EDITS = {
  skipped: (node) => [node],
  kept: (node) => [node],
  removed: () => [],
  replaced: (_, other) => [other],
  preceded: (node, other) => [other, node],
  followed: (node, other) => [node, other, other],
}

const edits = fc.array(fc.constantFrom(...Object.keys(EDITS)), { maxLength: 12 })

test('a block becomes what is emitted for its statements, and is shared if that is the same', () => {
  const property = fc.property(edits, (names) => {
    const block = Object.freeze(
      names.map((name, at) => (name === 'skipped' ? build.block([], at) : build.returns(null, at))),
    )
    const edited = (node) => EDITS[names[node.at]](node, build.returns(null, 100 + node.at))
    const rules = { traits: Trait.Return, statement: (node, rewriter) => rewriter.emit(...edited(node)) }
    const result = new Rewriter(rules).block(block)
    expect(result).toStrictEqual(block.flatMap(edited))
    expect(result === block).toBe(names.every((name) => name === 'skipped' || name === 'kept'))
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
