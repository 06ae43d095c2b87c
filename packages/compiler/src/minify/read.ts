import { type Meaning, MeaningKind } from '../check/model.js'
import { Binding, type Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { Scalar, type Type, TypeKind, VOID } from '../ir/types.js'
import type * as ast from '../syntax/ast.js'
import { isEntryPoint } from '../syntax/ast.js'
import { OPERATOR_TEXT, Token } from '../syntax/tokens.js'
import { literalOf, Says } from './literals.js'
import { Step } from './plan.js'
import { TermReader } from './read-terms.js'
import {
  Clause,
  EMPTY,
  Entity,
  type EntityKind,
  Form,
  localMemory,
  Memory,
  newList,
  privateMemory,
  rootEntity,
  Term,
  word,
} from './tree.js'

/** Turns declarations and statements into clauses. */
export class Reader extends TermReader {
  private readonly memories = new Map<Variable, Memory>()

  /** The declarations that the plan wants, each after those that it mentions. */
  declarations(order: readonly number[]): Clause[] {
    const { unit } = this.model
    const { wanted } = this.plan
    const clauses = newList<Clause>()
    for (const index of order)
      if (!wanted || wanted.has(index)) clauses.push(this.declaration(unit.declarations[index]))
    return clauses
  }

  private declaration(node: ast.Declaration): Clause {
    if (node.kind === 'error') throw new Error('only a valid shader is minified')
    if (node.kind === 'assert') return this.statement(node)
    if (node.kind === 'fn') return this.function(node)
    if (node.kind !== 'struct' && node.kind !== 'alias') return this.value(node, 'global')
    const clause = new Clause(node.kind, node.start)
    const { type } = this.declare(clause, node, 'type')
    if (node.kind === 'alias') clause.type = this.term(node.type)
    else {
      clause.children = this.fieldList(node.members, 'field')
      const fields = new Map<string, Entity>()
      for (const { entity } of clause.children) fields.set((entity as Entity).name, entity as Entity)
      this.fields.set(type, fields)
    }
    return clause
  }

  private function(node: ast.FunctionDeclaration): Clause {
    this.callTraits = Trait.None
    const clause = new Clause('fn', node.start, null, this.fieldList(node.parameters, 'parameter'))
    clause.children.push(this.block(node.body))
    clause.attributes = this.attributes(node.attributes)
    clause.innerAttributes = this.attributes(node.resultAttributes)
    clause.type = node.result && this.term(node.result)
    const isEntry = isEntryPoint(node)
    this.declare(clause, node, 'function', isEntry).traits |= this.callTraits & Trait.Collective
    return clause
  }

  private fieldList(nodes: readonly ast.Field[], kind: EntityKind): Clause[] {
    const clauses = newList<Clause>()
    for (let i = 0; i < nodes.length; i++) clauses.push(this.field(nodes[i], kind))
    return clauses
  }

  private field(node: ast.Field, kind: EntityKind): Clause {
    const clause = new Clause('field', node.start)
    clause.attributes = this.attributes(node.attributes)
    clause.type = this.term(node.type)
    if (kind === 'field') clause.entity = this.entity(node, kind, clause.type.type, false)
    else this.declare(clause, node, kind)
    return clause
  }

  private value(node: ast.ValueDeclaration, kind: EntityKind): Clause {
    const baked = node.kind === 'override' ? this.plan.baked.get(node.at) : undefined
    const clause = new Clause(baked ? this.plan.bakedAs : node.kind, node.start)
    if (baked) {
      const value = baked.detail as number
      const exact = literalOf(value, baked.type, Says.Type, node.at)
      clause.value = exact ?? (literalOf(value, baked.type, Says.Nothing, node.at) as Term)
      if (!exact) clause.type = word(baked.type.name, node.at, baked.type)
    } else {
      clause.attributes = this.attributes(node.attributes)
      clause.list = this.terms(node.template)
      clause.type = node.type && this.term(node.type)
      clause.value = node.initializer && this.term(node.initializer)
    }
    const entity = this.declare(clause, node, kind, clause.kind === 'override')
    // wgsl_reflect calls a struct unused unless a function declares or constructs one.
    if (this.plan.forReaders && kind === 'local')
      entity.isPinned = namesStruct(clause.type) || namesStruct(clause.value)
    if (clause.kind === 'const') entity.traits = Trait.None
    if (entity.isKept || clause.value?.value === undefined || entity.type.scalar === Scalar.F16)
      entity.value = undefined
    return clause
  }

  private entity({ name, at }: ast.Named, kind: EntityKind, type: Type, isVisible: boolean): Entity {
    const { wholeModule, keepNames } = this.plan
    const isKept = isVisible || (!wholeModule && kind !== 'local') || (keepNames.size > 0 && keepNames.has(name.text))
    return new Entity(kind, name.text, at, type, isKept)
  }

  /** `isVisible` is for the names that WebGPU itself looks up. */
  private declare(clause: Clause, node: ast.Named, kind: EntityKind, isVisible = false): Entity {
    const meaning = this.model.meanings[node.name.id] as Meaning
    const entity = this.entity(node, kind, typeOf(meaning), isVisible)
    if (meaning.kind === MeaningKind.Constant) entity.value = meaning.value.detail
    else if (meaning.kind === MeaningKind.Variable) {
      entity.traits = meaning.value.traits
      entity.memory = this.memoryOf(meaning.value.root)
    } else if (meaning.kind === MeaningKind.Function) {
      const { traits, parameters } = meaning.value.callee
      entity.traits = traits | Trait.Runtime | Trait.Call
      entity.memory = traits & Trait.Read ? Memory.Outside : Memory.None
      entity.parameters = parameters
    }
    clause.entity = this.entities[node.name.id] = entity
    return entity
  }

  private memoryOf(root: Variable): Memory {
    if (root.type.kind === TypeKind.Pointer) return Memory.Outside
    if (root.binding !== Binding.Var || root.space === 'handle' || root.access === 'read') return Memory.None
    if (root.space !== 'function' && root.space !== 'private') return Memory.Shared
    const memory =
      this.memories.get(root) ?? (root.space === 'private' ? privateMemory : localMemory)(this.memories.size)
    this.memories.set(root, memory)
    return memory
  }

  private attributes(nodes: readonly ast.Attribute[]): Term[] {
    if (nodes.length === 0) return []
    const attributes = newList<Term>()
    for (let i = 0; i < nodes.length; i++) {
      const { name, start, args, words } = nodes[i]
      const list = words.length > 0 ? newList<Term>() : this.terms(args)
      for (let j = 0; j < words.length; j++) list.push(word(words[j].text, words[j].start))
      attributes.push(new Term(Form.Word, VOID, start, name, list))
    }
    return attributes
  }

  private block(node: ast.Block): Clause {
    const block = new Clause('block', node.at, null, newList())
    block.attributes = this.attributes(node.attributes)
    let previous = EMPTY
    for (let i = 0; i < node.statements.length; i++) {
      const clause = this.statement(node.statements[i])
      if (this.plan.steps & Step.Statements && initializes(previous, clause)) {
        const variable = previous.entity as Entity
        previous.value = clause.value
        variable.sourceUses = variable.writes = 0
      } else block.children.push((previous = clause))
    }
    return block
  }

  private statement(node: ast.Statement): Clause {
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
      case 'switch':
      case 'loop': {
        const clause = node.kind === 'if' ? this.if(node) : node.kind === 'switch' ? this.switch(node) : this.loop(node)
        clause.attributes = this.attributes(node.attributes)
        return clause
      }
      case 'error':
        throw new Error('only a valid shader is minified')
      default:
        return new Clause(node.kind, node.start, node.value && this.term(node.value))
    }
  }

  private assignment({ start, target, operator, operatorAt, value }: ast.Assignment): Clause {
    const clause = new Clause('assign', start, value && this.term(value))
    clause.operatorAt = operatorAt
    clause.target = target && this.term(target)
    if (clause.target) rootEntity(clause.target).writes++
    if (value) clause.operator = `${OPERATOR_TEXT[operator] ?? ''}=`
    else clause.operator = operator === Token.PlusPlus ? '++' : '--'
    return clause
  }

  private if({ at, condition, body, otherwise }: ast.If): Clause {
    const clause = new Clause('if', at, this.term(condition), [this.block(body)])
    if (otherwise) clause.children.push(this.statement(otherwise))
    return clause
  }

  private switch(node: ast.Switch): Clause {
    const clause = new Clause('switch', node.at, this.term(node.selector), newList())
    clause.innerAttributes = this.attributes(node.bodyAttributes)
    for (const { selectors, body } of node.cases) {
      const at = selectors[0]?.start ?? body.at
      const branch = new Clause('case', at, null, [this.block(body)])
      branch.list = newList()
      for (const selector of selectors) branch.list.push(selector ? this.term(selector) : word('default', at))
      clause.children.push(branch)
    }
    return clause
  }

  private loop({ at, initializer, condition, update, body }: ast.Loop): Clause {
    const { continuing } = body
    if (!initializer && !condition && !update)
      return new Clause('loop', at, null, continuing ? [this.block(body), this.block(continuing)] : [this.block(body)])
    const parts = [
      initializer ? this.statement(initializer) : EMPTY,
      this.block(body),
      update ? this.statement(update) : EMPTY,
    ]
    return new Clause('for', at, condition && this.term(condition), parts)
  }
}

function typeOf(meaning: Meaning): Type {
  if (meaning.kind === MeaningKind.Variable || meaning.kind === MeaningKind.Constant) return meaning.value.type
  return meaning.kind === MeaningKind.Type
    ? meaning.value
    : meaning.kind === MeaningKind.Function
      ? meaning.value.callee.result
      : VOID
}

/** Whether the term spells a struct anywhere, or an alias that may stand for one. */
function namesStruct(term: Term | null): boolean {
  if (!term) return false
  return term.entity?.kind === 'type' ? term.type.id === 0 : namesStruct(term.head) || term.args.some(namesStruct)
}

/** Whether the two are `var x: T; x = value;`, with no `x` in the value. */
function initializes({ kind, value, entity }: Clause, { operator, target }: Clause): boolean {
  return kind === 'var' && value === null && operator === '=' && target?.entity === entity && entity?.sourceUses === 1
}
