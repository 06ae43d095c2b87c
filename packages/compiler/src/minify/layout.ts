import type { Marks } from '../diagnostics/marks.js'
import type { Type } from '../ir/types.js'
import type { Field, Identifier, Literal, Member, NamedDeclaration } from '../syntax/ast.js'
import { Printer } from '../syntax/print.js'
import { tokenAt } from '../syntax/print-expression.js'
import type { Facts } from './facts.js'
import type { SymbolFacts } from './symbols.js'

/** The printer's own compact layout, with the names, aliases and literals that the minifier chose. */
export class MinifiedLayout extends Printer {
  constructor(
    source: string,
    marks: Marks | null,
    protected readonly facts: Facts,
    private readonly aliases: ReadonlyMap<Type, SymbolFacts>,
  ) {
    super(source, marks)
  }

  protected override literal(node: Literal): void {
    this.write(this.facts.of(node).text, node.start)
  }

  protected override identifier(node: Identifier): void {
    const { symbol, type } = this.facts.of(node)
    if (symbol) return this.symbol(symbol, node.start)
    const alias = this.aliases.size > 0 && this.aliases.get(type)
    if (alias) this.write(alias.outputName, node.start)
    else super.identifier(node)
  }

  protected override memberName(node: Member): void {
    const { symbol } = this.facts.of(node)
    if (symbol) this.symbol(symbol, tokenAt(node))
    else super.memberName(node)
  }

  protected override declaredName(node: NamedDeclaration | Field): void {
    this.symbol(this.facts.declaredBy(node), node.at)
  }

  private symbol({ outputName, name }: SymbolFacts, at: number): void {
    this.write(outputName, at, name)
  }
}
