// The third step. It walks backwards, so that it meets all uses of a name before its declaration. It counts them, drops
// what has none, and tidies the statements that are left.
//
//   let unused = a * 2; return a;   ->   return a;
import { Trait } from '../ir/traits.js'
import { VOID } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { Attr } from '../syntax/attribute-names.js'
import { updateBlock, updateFunction, updateIf, updateLoop } from '../syntax/update.js'
import type { ValidDeclaration } from './annotate.js'
import type { Facts } from './facts.js'
import { type Plan, Step } from './plan.js'
import type { SymbolFacts } from './symbols.js'
import { addTidied, isEmpty, isValueDeclaration, tidyIf } from './tidy.js'

/** A declaration that stays, and what it mentions from outside. */
export interface Survivor {
  readonly node: ValidDeclaration
  readonly globals: Set<SymbolFacts>
  /** Each predeclared name that spells a type. */
  readonly types: readonly ast.Identifier[]
}

/** An unused value stays if it has one of these, since a pipeline's layout and errors could depend on it. */
const MATTERS =
  Trait.Effect | Trait.Call | Trait.Override | Trait.Uniform | Trait.Storage | Trait.Handle | Trait.Workgroup

export class Sweeper {
  private globals = new Set<SymbolFacts>()
  private types: ast.Identifier[] = []
  private readonly tidies: boolean

  constructor(
    private readonly facts: Facts,
    private readonly plan: Plan,
  ) {
    this.tidies = (plan.steps & Step.Statements) !== 0
  }

  /** Takes the declarations each after those that it mentions, and gives them in the source's order. */
  module(declarations: readonly ValidDeclaration[]): Survivor[] {
    const survivors: Survivor[] = []
    for (const given of declarations.toReversed()) {
      if (this.plan.wholeModule && !this.isNeeded(given)) continue
      this.globals = new Set()
      this.types = []
      survivors.push({ node: this.declaration(given), globals: this.globals, types: this.types })
    }
    return survivors.sort((a, b) => a.node.start - b.node.start)
  }

  private isNeeded(node: ValidDeclaration): boolean {
    if (node.kind === 'assert') return false
    const { isKept, outputUses } = this.facts.declaredBy(node)
    if (isKept || outputUses > 0) return true
    return node.kind === 'struct' && node.members.some((member) => this.facts.declaredBy(member).isKept)
  }

  private declaration(node: ValidDeclaration): ValidDeclaration {
    if (node.kind === 'fn') return this.function(node)
    // Under 'safe' only functions change, and nothing asks what the others mention.
    if (!this.plan.wholeModule) return node
    if (node.kind === 'struct') this.countFields(node.members)
    else if (node.kind === 'alias') this.count(node.type)
    else this.statement(node)
    return node
  }

  private function(node: ast.FunctionDeclaration): ast.FunctionDeclaration {
    let body = this.block(node.body)
    this.countFields(node.parameters)
    this.countAttributes(node.attributes)
    this.countAttributes(node.resultAttributes)
    this.count(node.result)
    if (!this.tidies) return updateFunction(node, body)
    if (!node.result && body.statements.at(-1)?.kind === 'return')
      body = updateBlock(body, body.statements.slice(0, -1), null)
    const { isKept } = this.facts.declaredBy(node)
    const attributes = isKept ? node.attributes : node.attributes.filter(({ bit }) => bit !== Attr.MustUse)
    return updateFunction(node, body, attributes)
  }

  private block(node: ast.Block): ast.Block {
    let continuing = node.continuing && this.block(node.continuing)
    if (continuing && this.tidies && isEmpty(continuing)) continuing = null
    const reversed: ast.Statement[] = []
    for (let i = node.statements.length - 1; i >= 0; i--) {
      if (this.isDead(node.statements[i])) continue
      const statement = this.statement(node.statements[i])
      if (this.tidies) addTidied(statement, reversed)
      else reversed.push(statement)
    }
    return updateBlock(node, reversed.reverse(), continuing)
  }

  private isDead(node: ast.Statement): boolean {
    if (!isValueDeclaration(node)) return node.kind === 'assert'
    const { isKept, isPinned, isInlined, outputUses } = this.facts.declaredBy(node)
    if (isKept || isPinned || outputUses > 0) return false
    return isInlined || node.initializer === null || (this.facts.of(node.initializer).traits & MATTERS) === 0
  }

  private statement(node: ast.Statement): ast.Statement {
    switch (node.kind) {
      case 'block':
        return this.block(node)
      case 'if':
        return this.if(node)
      case 'switch':
        return this.switch(node)
      case 'loop':
        return this.loop(node)
      case 'var':
      case 'let':
      case 'const':
      case 'override':
        this.countAttributes(node.attributes)
        this.count(node.type)
        this.count(node.initializer)
        return node
      case 'assign':
        this.count(node.target)
        this.count(node.value)
        return node
      case 'error':
        return node
      default:
        this.count(node.value)
        return node
    }
  }

  private if(node: ast.If): ast.If {
    const rest = node.otherwise
    const otherwise = rest && (rest.kind === 'if' ? this.if(rest) : this.block(rest))
    const swept = updateIf(node, node.condition, this.block(node.body), otherwise)
    this.count(node.condition)
    return this.tidies ? tidyIf(this.facts, swept) : swept
  }

  private switch(node: ast.Switch): ast.Switch {
    const reversed = node.cases.toReversed().map((clause) => {
      const body = this.block(clause.body)
      for (const selector of clause.selectors) this.count(selector)
      return { ...clause, body }
    })
    this.count(node.selector)
    return { ...node, cases: reversed.reverse() }
  }

  private loop(node: ast.Loop): ast.Loop {
    const update = node.update && this.statement(node.update)
    const body = this.block(node.body)
    this.count(node.condition)
    const initializer = node.initializer && !this.isDead(node.initializer) ? this.statement(node.initializer) : null
    return updateLoop(node, initializer, node.condition, update, body)
  }

  private countFields(fields: readonly ast.Field[]): void {
    for (const { attributes, type } of fields.toReversed()) {
      this.countAttributes(attributes)
      this.count(type)
    }
  }

  private countAttributes(attributes: readonly ast.Attribute[]): void {
    for (const { args } of attributes) for (const arg of args) this.count(arg)
  }

  private count(node: ast.Expression | null): void {
    if (node === null) return
    const { symbol, type } = this.facts.of(node)
    if (symbol) symbol.outputUses++
    if (node.kind === ast.SyntaxKind.Identifier) {
      if (symbol && !symbol.isLocal) this.globals.add(symbol)
      else if (!symbol && type !== VOID && this.plan.wholeModule) this.types.push(node)
    }
    if (node.left) this.count(node.left)
    if (node.right) this.count(node.right)
    if (node.list) for (const item of node.list) this.count(item)
  }
}
