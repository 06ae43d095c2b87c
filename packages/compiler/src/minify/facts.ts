// What one run of the minifier knows about expressions and declarations. It is kept beside the syntax tree, by id, since
// the tree and the checker's model serve every compilation of a shader and are never written.
import { unreachable } from '../invariant.js'
import type { Builtin } from '../ir/builtin.js'
import { Trait } from '../ir/traits.js'
import type { Type } from '../ir/types.js'
import type { Value } from '../ir/values.js'
import { type Expression, type Field, type NamedDeclaration, SyntaxKind, type TranslationUnit } from '../syntax/ast.js'
import { operatorText } from '../syntax/operators.js'
import { Memory, type SymbolFacts } from './symbols.js'

export class ExpressionFacts {
  /** The value of a constant, if every browser agrees on it. */
  value: Value | undefined = undefined
  /** What an identifier or a member names, if the source declares it. */
  symbol: SymbolFacts | null = null
  builtin: Builtin | null = null
  /** Of a literal. One that the minifier made may have a sign. */
  text = ''
  /** Of an index: whether the source has parentheses around what it indexes. */
  enclosesBase = false

  // The rest follows from the above and from the operands.
  traits = Trait.None
  reads = Memory.None
  /** About how long it prints. */
  size = 0
  height = 1

  /** Never a reference. For an identifier that names a type, that type. */
  constructor(readonly type: Type) {}

  /** For the same expression with other operands. */
  unmeasured(): ExpressionFacts {
    const copy = new ExpressionFacts(this.type)
    copy.value = this.value
    copy.symbol = this.symbol
    copy.builtin = this.builtin
    copy.enclosesBase = this.enclosesBase
    return copy
  }

  include({ traits, reads, size, height }: ExpressionFacts): void {
    this.traits |= traits
    this.reads |= reads
    this.size += size
    if (height >= this.height) this.height = height + 1
  }
}

export function literalFacts(text: string, type: Type, value: Value | undefined): ExpressionFacts {
  const facts = new ExpressionFacts(type)
  facts.text = text
  facts.size = text.length
  facts.value = value
  return facts
}

/** For what the checker rules out. */
export function invalidShader(): never {
  return unreachable('only a valid shader is minified')
}

export class Facts {
  /** The type names of the conversions around baked overrides. What they convert is abstract once it is baked. */
  readonly conversions = new Set<Expression>()
  /** By `Expression.id`. The nodes that the minifier makes come after the source's. */
  private readonly expressions: (ExpressionFacts | undefined)[]
  /** By `Name.id`, and likewise. */
  private readonly symbols: (SymbolFacts | undefined)[]
  /** By where they are declared, since a member shares its `Name` with all else of that spelling. */
  private readonly members = new Map<number, SymbolFacts>()

  constructor({ expressionCount, names }: TranslationUnit) {
    this.expressions = new Array(expressionCount).fill(undefined)
    this.symbols = new Array(names.length).fill(undefined)
  }

  get nextExpressionId(): number {
    return this.expressions.length
  }

  get nextNameId(): number {
    return this.symbols.length
  }

  of(node: Expression): ExpressionFacts {
    return this.expressions[node.id] ?? invalidShader()
  }

  typeOf(node: Expression): Type {
    return this.of(node).type
  }

  isRuntime(node: Expression): boolean {
    return (this.of(node).traits & Trait.Runtime) !== 0
  }

  isConstant(node: Expression): boolean {
    return (this.of(node).traits & (Trait.Runtime | Trait.Override)) === 0
  }

  hasEffect(node: Expression): boolean {
    return (this.of(node).traits & Trait.Effect) !== 0
  }

  /** Records the facts of a name or an operation whose operands have theirs, and works out those that follow. */
  add<Node extends Expression>(node: Node, facts: ExpressionFacts): Node {
    const { symbol, builtin } = facts
    if (symbol) {
      facts.traits = symbol.traits
      facts.reads = symbol.memory
    } else if (builtin) {
      facts.traits = builtin.traits
      facts.reads = builtin.traits & Trait.Read ? Memory.Shared : Memory.None
    }
    facts.size = ownSize(node, facts)
    if (node.left) facts.include(this.of(node.left))
    if (node.right) facts.include(this.of(node.right))
    if (node.list) for (const item of node.list) facts.include(this.of(item))
    return this.set(node, facts)
  }

  /** For facts that are complete. Nodes may share them, as all mentions of one name do. */
  set<Node extends Expression>(node: Node, facts: ExpressionFacts): Node {
    if (node.id === this.nextExpressionId) this.expressions.push(facts)
    else this.expressions[node.id] = facts
    return node
  }

  declare(node: NamedDeclaration | Field, symbol: SymbolFacts): SymbolFacts {
    if (isMember(node)) this.members.set(node.at, symbol)
    else this.symbols[node.name.id] = symbol
    return symbol
  }

  declaredBy(node: NamedDeclaration | Field): SymbolFacts {
    return (isMember(node) ? this.members.get(node.at) : this.symbols[node.name.id]) ?? invalidShader()
  }

  /** Nothing for a predeclared name. */
  symbolNamed(id: number): SymbolFacts | undefined {
    return this.symbols[id]
  }

  /** The variable or pointer that a reference or pointer starts from. */
  rootOf(path: Expression): SymbolFacts {
    let node = path
    while (node.left) node = node.kind === SyntaxKind.Call ? node.list[0] : node.left
    return this.of(node).symbol ?? invalidShader()
  }

  isConstructor(node: Expression): boolean {
    if (node.kind !== SyntaxKind.Call) return false
    const { builtin, symbol } = this.of(node.left)
    return builtin === null && symbol?.kind !== 'function'
  }

  /** Whether both spell the same. */
  areSame(a?: Expression | null, b?: Expression | null): boolean {
    if (!a || !b) return !a && !b
    if (a.kind !== b.kind || a.token !== b.token || a.name?.text !== b.name?.text) return false
    const first = this.of(a)
    const second = this.of(b)
    if (first.size !== second.size || first.type !== second.type) return false
    if (first.text !== second.text || first.symbol !== second.symbol) return false
    const others = b.list ?? []
    if (a.list?.length !== b.list?.length || a.list?.some((item, i) => !this.areSame(item, others[i]))) return false
    return this.areSame(a.left, b.left) && this.areSame(a.right, b.right)
  }
}

const isMember = ({ kind, name }: NamedDeclaration | Field): boolean => kind === 'field' && name.depth === 0

/** Without its operands. A name that may change counts as one letter. */
function ownSize({ kind, token, name, list }: Expression, { symbol }: ExpressionFacts): number {
  if (kind === SyntaxKind.Unary || kind === SyntaxKind.Binary) return operatorText(token).length
  if (kind === SyntaxKind.Index) return '[]'.length
  const nameSize = symbol?.isKept === false ? 1 : (name?.text.length ?? 0)
  if (kind === SyntaxKind.Member) return nameSize + 1
  return list ? nameSize + Math.max(list.length + 1, 2) : nameSize
}
