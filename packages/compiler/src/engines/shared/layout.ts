import type { Marks } from '../../diagnostics/marks.js'
import type { Shrunk } from '../../minify/index.js'
import { SafeLayout } from '../../minify/safe-layout.js'
import type * as ast from '../../syntax/ast.js'

/** WGSL for an engine is always printed anew. Unless it is to be minified, each statement gets a line. */
export class EngineLayout extends SafeLayout {
  private depth = 0

  constructor(
    source: string,
    marks: Marks | null,
    { facts, aliases }: Shrunk,
    private readonly hasLines: boolean,
  ) {
    super(source, marks, facts, aliases)
  }

  protected override declaration(node: ast.Declaration): void {
    super.declaration(node)
    this.newLine()
  }

  protected override block(node: ast.Block): void {
    if (!this.hasLines) return super.block(node)
    for (const attribute of node.attributes) this.attribute(attribute)
    this.put(' {')
    this.depth++
    for (const statement of node.statements) {
      this.newLine()
      this.statement(statement)
    }
    if (node.continuing) {
      this.newLine()
      this.write('continuing', node.continuing.at)
      this.block(node.continuing)
    }
    this.depth--
    this.newLine()
    this.put('}')
  }

  protected newLine(): void {
    if (this.hasLines) this.put(`\n${'  '.repeat(this.depth)}`)
  }
}
