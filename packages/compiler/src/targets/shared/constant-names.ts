import type { Module } from '../../ir/module.js'
import { type Block, StatementKind } from '../../ir/statement.js'
import type { ConstantSymbol } from '../../ir/symbols.js'
import type { Type } from '../../ir/types.js'
import type { Named } from './namer.js'

/**
 * The source's constants that an output declares. An abstract one is declared once for each type that it is used as.
 * They claim their names last: one whose name any other symbol wants asks for `name_const`.
 */
export class ConstantNames {
  private readonly declared = new Map<ConstantSymbol, Map<Type, Named>>()
  private wanted: ReadonlySet<string> | undefined

  constructor(private readonly module: Module) {}

  get(symbol: ConstantSymbol, type: Type): Named | undefined {
    return this.declared.get(symbol)?.get(type)
  }

  add(symbol: ConstantSymbol, type: Type): Named {
    this.wanted ??= namesIn(this.module)
    const named = { name: this.wanted.has(symbol.name) ? `${symbol.name}_const` : symbol.name }
    this.declared.set(symbol, (this.declared.get(symbol) ?? new Map<Type, Named>()).set(type, named))
    return named
  }
}

function namesIn({ structs, globals, functions }: Module): Set<string> {
  const names = new Set([...structs, ...globals].map(({ name }) => name))
  for (const { callee, parameters, body } of functions) {
    for (const { name } of [callee, ...parameters]) names.add(name)
    addLocals(body, names)
  }
  return names
}

function addLocals(block: Block, names: Set<string>): void {
  for (const statement of block) {
    if (statement.kind === StatementKind.Declare) names.add(statement.detail.name)
    else for (const inner of statement.blocks) addLocals(inner, names)
  }
}
