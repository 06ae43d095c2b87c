// The protocol's names for our kinds of things.
import type { CompletionKind, SemanticToken, SymbolKind } from '@polyshade/language'
import { CompletionItemKind as Item, SymbolKind as Outline } from 'vscode-languageserver/node'

// biome-ignore format: a table
export const SYMBOL_KINDS: Record<SymbolKind, Outline> = {
  fn: Outline.Function, struct: Outline.Struct, alias: Outline.Class, const: Outline.Constant, override: Outline.Constant,
  var: Outline.Variable, let: Outline.Variable, parameter: Outline.Variable, member: Outline.Field,
}

// biome-ignore format: a table
export const COMPLETION_KINDS: Record<CompletionKind, Item> = {
  fn: Item.Function, struct: Item.Struct, alias: Item.Class, const: Item.Constant, override: Item.Constant,
  var: Item.Variable, let: Item.Variable, parameter: Item.Variable, member: Item.Field, builtin: Item.Function,
  type: Item.Class, keyword: Item.Keyword, attribute: Item.Property, enumerant: Item.EnumMember, module: Item.Module,
  file: Item.File, folder: Item.Folder,
}

// biome-ignore format: a table
const TOKEN_TYPES: Record<SemanticToken['kind'], string> = {
  fn: 'function', struct: 'struct', alias: 'type', type: 'type', const: 'variable', override: 'variable',
  var: 'variable', let: 'variable', parameter: 'parameter', member: 'property', enumerant: 'enumMember',
  module: 'namespace',
}

export const LEGEND = {
  tokenTypes: [...new Set(Object.values(TOKEN_TYPES))],
  tokenModifiers: ['declaration', 'readonly', 'defaultLibrary'],
}

export function encode({ kind, isDeclaration, isBuiltin }: SemanticToken): [type: number, modifiers: number] {
  const isReadonly = kind === 'const' || kind === 'override' || kind === 'let'
  const modifiers = [isDeclaration, isReadonly, isBuiltin].reduce(
    (bits, isSet, bit) => bits | (Number(isSet) << bit),
    0,
  )
  return [LEGEND.tokenTypes.indexOf(TOKEN_TYPES[kind]), modifiers]
}
