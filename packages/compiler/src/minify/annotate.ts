// The first step. It records the facts of each expression and symbol from the checker's model, and counts uses. It also
// makes the few changes that must come before the counts are read:
//
//   override n = 1;      ->   const n = 4i;      where `n` is baked
//   var x: f32; x = y;   ->   var x: f32 = y;
//   vec2(v.y, v.x)       ->   v.yx               where `v` is immutable
import { type Meaning, MeaningKind } from '../check/model.js'
import { type Expression, ExpressionKind } from '../ir/expression.js'
import { type Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { Scalar, type Type, TypeKind, VOID } from '../ir/types.js'
import * as ast from '../syntax/ast.js'
import { Token } from '../syntax/tokens.js'
import {
  updateAssignment,
  updateAttribute,
  updateBlock,
  updateField,
  updateFunction,
  updateIf,
  updateList,
  updateLoop,
  updateValue,
} from '../syntax/update.js'
import { ExpressionAnnotator } from './annotate-expression.js'
import { predeclaredName } from './build.js'
import { type Facts, invalidShader } from './facts.js'
import { LiteralForm, Literals } from './literals.js'
import { Step } from './plan.js'
import { localMemory, Memory, privateMemory, SymbolFacts, type SymbolKind } from './symbols.js'

export type ValidDeclaration = ast.NamedDeclaration | ast.Assertion

export class Annotator extends ExpressionAnnotator {
  private readonly memories = new Map<Variable, Memory>()

  /** Takes each declaration after those that it mentions. */
  declaration(node: ast.Declaration): ValidDeclaration {
    switch (node.kind) {
      case 'error':
        return invalidShader()
      case 'assert':
        return { ...node, value: this.expression(node.value) }
      case 'fn':
        return this.function(node)
      case 'struct':
        return this.struct(node)
      case 'alias':
        this.declare(node, 'type')
        return { ...node, type: this.identifier(node.type) }
      default:
        return this.value(node, 'global')
    }
  }

  private struct(node: ast.Struct): ast.Struct {
    const { facts } = this
    const members = updateList(node.members, (member) => this.field(member))
    const symbols = new Map<string, SymbolFacts>()
    for (const member of members)
      symbols.set(member.name.text, this.newSymbol(member, 'field', facts.typeOf(member.type), false))
    this.members.set(this.declare(node, 'type').type, symbols)
    return members === node.members ? node : { ...node, members }
  }

  private function(node: ast.FunctionDeclaration): ast.FunctionDeclaration {
    this.callTraits = Trait.None
    const parameters = updateList(node.parameters, (parameter) => this.field(parameter))
    for (const parameter of parameters) this.declare(parameter, 'parameter')
    const body = this.block(node.body)
    const attributes = this.attributes(node.attributes)
    const resultAttributes = this.attributes(node.resultAttributes)
    const result = node.result && this.identifier(node.result)
    this.declare(node, 'function', ast.isEntryPoint(node)).traits |= this.callTraits & Trait.Collective
    return updateFunction(node, body, attributes, parameters, resultAttributes, result)
  }

  private field(node: ast.Field): ast.Field {
    const attributes = this.attributes(node.attributes)
    const type = this.identifier(node.type)
    return updateField(node, attributes, type)
  }

  private attributes(nodes: readonly ast.Attribute[]): readonly ast.Attribute[] {
    return updateList(nodes, (node) => {
      const args = this.expressions(node.args)
      return updateAttribute(node, args)
    })
  }

  private value(given: ast.ValueDeclaration, kind: SymbolKind): ast.ValueDeclaration {
    const { facts, plan } = this
    const baked = given.kind === 'override' ? plan.baked.get(given.at) : undefined
    const node = baked ? this.baked(given, baked) : this.unbaked(given)
    const { type, initializer } = node
    const symbol = this.declare(node, kind, node.kind === 'override')
    // wgsl_reflect calls a struct unused unless a function declares or constructs one.
    if (plan.forReaders && kind === 'local')
      symbol.isPinned = namesStruct(facts, type) || namesStruct(facts, initializer)
    if (node.kind === 'const') symbol.traits = Trait.None
    const isKnown = initializer !== null && facts.of(initializer).value !== undefined
    if (symbol.isKept || !isKnown || symbol.type.scalar === Scalar.F16) symbol.value = undefined
    return node
  }

  private unbaked(node: ast.ValueDeclaration): ast.ValueDeclaration {
    const attributes = this.attributes(node.attributes)
    const template = node.template && this.expressions(node.template)
    const type = node.type && this.identifier(node.type)
    const initializer = node.initializer && this.expression(node.initializer)
    return updateValue(node, type, initializer, template, attributes)
  }

  private baked(node: ast.ValueDeclaration, baked: Expression): ast.ValueDeclaration {
    const { facts } = this
    const value = baked.kind === ExpressionKind.Constant ? baked.detail : invalidShader()
    const literals = new Literals(facts)
    const suffixed = literals.of(value, baked.type, LiteralForm.Suffixed, node.at)
    const initializer = suffixed ?? literals.of(value, baked.type, LiteralForm.Bare, node.at) ?? invalidShader()
    const type = suffixed ? null : predeclaredName(facts, baked.type.name, node.at, baked.type)
    return { ...node, kind: this.plan.bakedAs, attributes: [], type, initializer }
  }

  /** `isVisible` is for the names that WebGPU itself looks up. */
  private newSymbol(
    node: ast.NamedDeclaration | ast.Field,
    kind: SymbolKind,
    type: Type,
    isVisible: boolean,
  ): SymbolFacts {
    const { wholeModule, keepNames } = this.plan
    const { text } = node.name
    const isKept = isVisible || (!wholeModule && kind !== 'local') || (keepNames.size > 0 && keepNames.has(text))
    return this.facts.declare(node, new SymbolFacts(kind, text, type, isKept))
  }

  private declare(node: ast.NamedDeclaration | ast.Field, kind: SymbolKind, isVisible = false): SymbolFacts {
    const meaning = this.model.meaningOf(node.name) ?? invalidShader()
    const symbol = this.newSymbol(node, kind, typeOf(meaning), isVisible)
    if (meaning.kind === MeaningKind.Constant) symbol.value = meaning.value.detail
    else if (meaning.kind === MeaningKind.Variable) {
      symbol.traits = meaning.value.traits
      symbol.memory = this.memoryOf(meaning.value.root)
    } else if (meaning.kind === MeaningKind.Function) {
      const { traits, parameters } = meaning.value.callee
      symbol.traits = traits | Trait.Runtime | Trait.Call
      symbol.memory = traits & Trait.Read ? Memory.Outside : Memory.None
      symbol.parameters = parameters
    }
    return symbol
  }

  private memoryOf(root: Variable): Memory {
    if (root.type.kind === TypeKind.Pointer) return Memory.Outside
    if (root.kind !== VariableKind.Var || root.space === 'handle' || root.access === 'read') return Memory.None
    if (root.space !== 'function' && root.space !== 'private') return Memory.Shared
    const memory =
      this.memories.get(root) ?? (root.space === 'private' ? privateMemory : localMemory)(this.memories.size)
    this.memories.set(root, memory)
    return memory
  }

  private block(node: ast.Block): ast.Block {
    const statements: ast.Statement[] = []
    for (const given of node.statements) {
      const statement = this.statement(given)
      const previous = statements.at(-1)
      if (previous?.kind === 'var' && statement.kind === 'assign' && this.initializes(previous, statement)) {
        const variable = this.facts.declaredBy(previous)
        variable.sourceUses = variable.writes = 0
        statements[statements.length - 1] = updateValue(previous, previous.type, statement.value)
      } else statements.push(statement)
    }
    return updateBlock(node, statements, node.continuing && this.block(node.continuing))
  }

  /** Whether the two are `var x: T; x = value;`, with no `x` in the value, and may be joined. */
  private initializes(variable: ast.ValueDeclaration, { operator, target }: ast.Assignment): boolean {
    if ((this.plan.steps & Step.Statements) === 0 || variable.initializer || operator !== Token.Equal) return false
    return target?.name === variable.name && this.facts.declaredBy(variable).sourceUses === 1
  }

  private statement(node: ast.Statement): ast.Statement {
    switch (node.kind) {
      case 'var':
      case 'let':
      case 'const':
      case 'override':
        return this.value(node, 'local')
      case 'block':
        return this.block(node)
      case 'assign':
        return this.assignment(node)
      case 'if':
        return this.if(node)
      case 'switch':
        return {
          ...node,
          selector: this.expression(node.selector),
          cases: node.cases.map((clause) => this.case(clause)),
        }
      case 'loop':
        return this.loop(node)
      case 'call': {
        const value = this.expression(node.value)
        return value.kind === ast.SyntaxKind.Call ? { ...node, value } : invalidShader()
      }
      case 'assert':
      case 'break-if':
      case 'return': {
        const value = node.value && this.expression(node.value)
        return value && value !== node.value ? { ...node, value } : node
      }
      case 'error':
        return invalidShader()
      default:
        return node
    }
  }

  private assignment(node: ast.Assignment): ast.Assignment {
    const value = node.value && this.expression(node.value)
    const target = node.target && this.expression(node.target)
    if (target) this.facts.rootOf(target).writes++
    return updateAssignment(node, target, node.operator, value)
  }

  private if(node: ast.If): ast.If {
    const condition = this.expression(node.condition)
    const body = this.block(node.body)
    const rest = node.otherwise
    return updateIf(node, condition, body, rest && (rest.kind === 'if' ? this.if(rest) : this.block(rest)))
  }

  private case(node: ast.Case): ast.Case {
    // A map leads to the first selector as it is written, whatever comes to stand in for it.
    const start = node.selectors[0]?.start ?? node.body.at
    const selectors = updateList(node.selectors, (selector) => selector && this.expression(selector))
    return { ...node, start, selectors, body: this.block(node.body) }
  }

  private loop(node: ast.Loop): ast.Loop {
    const initializer = node.initializer && this.statement(node.initializer)
    const condition = node.condition && this.expression(node.condition)
    const body = this.block(node.body)
    return updateLoop(node, initializer, condition, node.update && this.statement(node.update), body)
  }
}

function typeOf(meaning: Meaning): Type {
  switch (meaning.kind) {
    case MeaningKind.Variable:
    case MeaningKind.Constant:
      return meaning.value.type
    case MeaningKind.Type:
      return meaning.value
    case MeaningKind.Function:
      return meaning.value.callee.result
    default:
      return VOID
  }
}

/** Whether the node spells a struct anywhere, or an alias that may stand for one. */
function namesStruct(facts: Facts, node?: ast.Expression | null): boolean {
  if (!node) return false
  const { symbol, type } = facts.of(node)
  if (symbol?.kind === 'type') return type.id === 0
  if (namesStruct(facts, node.left) || namesStruct(facts, node.right)) return true
  return node.list?.some((item) => namesStruct(facts, item)) ?? false
}
