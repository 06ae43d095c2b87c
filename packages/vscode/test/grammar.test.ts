// The tokenizer is VS Code's own.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import oniguruma from 'vscode-oniguruma'
import textmate from 'vscode-textmate'
import { MeaningKind } from '../../compiler/src/check/model.js'
import { findPredeclared, predeclared } from '../../compiler/src/check/predeclared.js'
import { GRAMMAR } from '../src/grammar.js'

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')))
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(JSON.stringify(GRAMMAR)),
})
const grammar = await registry.loadGrammar(GRAMMAR.scopeName)

/** The innermost scope of each token, by its text. */
function scopesIn(source) {
  let state = textmate.INITIAL
  const scopes = {}
  for (const line of source.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state)
    for (const { startIndex, endIndex, scopes: all } of tokens)
      scopes[line.slice(startIndex, endIndex).trim()] = all.at(-1).replace(/\.wgsl$/, '')
    state = ruleStack
  }
  return scopes
}

// biome-ignore format: a table
test.each([
  ['/* a /* b */\n c */ d // e', { c: 'comment.block', d: 'variable.other', '// e': 'comment.line.double-slash' }],
  ['@vertex fn größe(p: Light) -> f32', { '@vertex': 'entity.other.attribute-name', größe: 'entity.name.function', Light: 'entity.name.type' }],
  ['var<storage, read> buffer: array<u32, MAX_N>; let write = 1;', { storage: 'storage.modifier', read: 'storage.modifier', buffer: 'variable.other', write: 'variable.other', MAX_N: 'variable.other.constant' }],
  ['iffy = éif + f32x + v.f32 + mix(x1, 2);', { iffy: 'variable.other', éif: 'variable.other', f32x: 'variable.other', f32: 'variable.other.member', x1: 'variable.other', mix: 'entity.name.function.call' }],
  ['#include "a b.wgsl" fn f', { '"a b.wgsl"': 'string.quoted.include', f: 'entity.name.function' }],
  ['#include @fx/if.wgsl// why\nif', { '@fx/if.wgsl': 'string.unquoted.include', '// why': 'comment.line.double-slash', if: 'keyword.control' }],
  ['#ifdef FOG\n#endif', { '#ifdef': 'keyword.control.directive.conditional', FOG: 'entity.name.function.preprocessor', '#endif': 'keyword.control.directive' }],
  ['import package::fx::{\n a as b };\n@if(A) public fn f', { as: 'keyword.control.import', fx: 'entity.name.namespace', '@if': 'entity.other.attribute-name', public: 'storage.modifier' }],
  ['import half::\nfn typed()', { typed: 'entity.name.function' }],
])('%j', (source, scopes) => expect(scopesIn(source)).toMatchObject(scopes))

test('each form of number is one token', () => {
  for (const number of '1 7u 0xFFi 1. .5 1.5e-3f 2h 1e4 0x1.8p-2f 0x.Ap1'.split(' '))
    expect(scopesIn(`a=${number};`)[number], number).toBe('constant.numeric')
})

test('each type that the compiler knows is one', () => {
  const kinds = [MeaningKind.Type, MeaningKind.Generator]
  const types = [...predeclared()].filter((name) => kinds.includes(findPredeclared(name).kind))
  expect(types.length).toBeGreaterThan(50)
  expect(types.filter((name) => scopesIn(`${name}<`)[name] !== 'support.type.primitive')).toEqual([])
})
