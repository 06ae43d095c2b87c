// The fourth step. It declares an alias for each type that is spelt often. The layout prints it at each use, as it does
// any other new name.
//
//   mat4x4<f32>, many times   ->   alias A = mat4x4f;
import { Holds, isView, type Type, TypeKind, VOID } from '../ir/types.js'
import { type Alias, type Expression, type Identifier, SyntaxKind } from '../syntax/ast.js'
import { freshName, operandsOf, predeclaredName } from './build.js'
import type { Facts } from './facts.js'
import { shortTypeName } from './literals.js'
import type { Survivor } from './sweep.js'
import { SymbolFacts } from './symbols.js'

/** gzip already spends little on a repeated word, so an alias must save this many bytes to be worth its declaration. */
const LEAST_SAVING = 100

/** Puts the aliases ahead of the survivors, and returns them. */
export function addAliases(facts: Facts, survivors: Survivor[]): Map<Type, SymbolFacts> {
  const spellings = new Map<Type, Identifier[]>()
  for (const { types } of survivors) {
    for (const node of types) {
      const uses = spellings.get(facts.typeOf(node))
      if (uses) uses.push(node)
      else spellings.set(facts.typeOf(node), [node])
    }
  }

  const aliases = new Map<Type, SymbolFacts>()
  const added: Survivor[] = []
  for (const [type, uses] of spellings) {
    const saving = uses.reduce((sum, use) => sum + facts.of(use).size - 1, 0)
    const definition = saving >= LEAST_SAVING && definitionOf(facts, type, uses)
    if (!definition || saving - facts.of(definition).size < LEAST_SAVING) continue
    const name = freshName('', facts.nextNameId)
    const node: Alias = { kind: 'alias', start: -1, end: -1, attributes: [], name, at: -1, type: definition }
    const symbol = facts.declare(node, new SymbolFacts('type', '', type, false))
    symbol.outputUses = uses.length
    aliases.set(type, symbol)
    added.push({ node, globals: new Set(), types: [] })
  }
  for (const { types, globals } of survivors) {
    for (const node of types) {
      const alias = aliases.get(facts.typeOf(node))
      if (alias) globals.add(alias)
    }
  }
  survivors.unshift(...added)
  return aliases
}

/** Its facts name no type, or the alias would be printed as its own definition. */
function definitionOf(facts: Facts, type: Type, uses: readonly Identifier[]): Identifier | undefined {
  if ((isView(type) ? type.element : type).holds & Holds.OverrideSize) return undefined
  const short = type.id > 0 && shortTypeName(type)
  if (short) return predeclaredName(facts, short, -1)
  const use = uses.find((node) => (node.list !== null || type.id === 0) && standsAnywhere(facts, node))
  return use && predeclaredName(facts, use.name.text, use.start, VOID, use.list)
}

/** A constant in it could be a local, or could itself need the alias. */
function standsAnywhere(facts: Facts, node: Expression): boolean {
  const { symbol, type } = facts.of(node)
  if (symbol && node.kind === SyntaxKind.Identifier) return symbol.kind === 'type' && type.kind === TypeKind.Struct
  return node.kind !== SyntaxKind.Call && operandsOf(node).every((operand) => standsAnywhere(facts, operand))
}
