import { Trait } from '../ir/traits.js'
import { BOOL, Scalar, VOID } from '../ir/types.js'
import { type Plan, Step } from './plan.js'
import { type Clause, EMPTY, type Entity, Form, isUnary, newList, Term } from './tree.js'

/** A declaration that stays, and what it mentions from outside. */
export interface Survivor {
  readonly clause: Clause
  readonly globals: Set<Entity>
  /** Each word that names a type. */
  readonly types: Term[]
}

/** An unused value stays if it has one of these, since a pipeline's layout and errors could depend on it. */
const MATTERS =
  Trait.Effect | Trait.Call | Trait.Override | Trait.Uniform | Trait.Storage | Trait.Handle | Trait.Workgroup

/**
 * Walks backwards, so that it meets all uses of a name before its declaration. It counts them, drops
 * what has none, and tidies the statements that are left.
 */
export class Sweeper {
  private globals = new Set<Entity>()
  private types: Term[] = []
  private readonly tidies: boolean

  constructor(private readonly plan: Plan) {
    this.tidies = (plan.steps & Step.Statements) !== 0
  }

  /** Takes the declarations each after those that it mentions, and gives them in the source's order. */
  module(declarations: readonly Clause[]): Survivor[] {
    const survivors = newList<Survivor>()
    for (let i = declarations.length - 1; i >= 0; i--) {
      const clause = declarations[i]
      if (this.plan.wholeModule && !isNeeded(clause)) continue
      // Under 'safe' only functions change, and nothing asks what the others mention.
      if (this.plan.wholeModule || clause.kind === 'fn') {
        this.globals = new Set()
        this.types = newList()
        this.clause(clause)
      }
      if (clause.kind === 'fn') this.function(clause)
      survivors.push({ clause, globals: this.globals, types: this.types })
    }
    return survivors.sort((a, b) => a.clause.at - b.clause.at)
  }

  private function(clause: Clause): void {
    if (!this.tidies) return
    const body = clause.children[clause.children.length - 1].children
    if (clause.type === null && body.at(-1)?.kind === 'return') body.pop()
    if (!clause.entity?.isKept && clause.attributes.length > 0)
      clause.attributes = clause.attributes.filter(({ text }) => text !== 'must_use')
  }

  private clause(clause: Clause): void {
    const { children } = clause
    if (clause.kind === 'block') clause.children = this.statements(children)
    else for (let i = children.length - 1; i >= 0; i--) if (clause.kind !== 'for' || i > 0) this.clause(children[i])
    this.terms(clause.attributes)
    this.terms(clause.innerAttributes)
    this.terms(clause.list)
    if (clause.type) this.term(clause.type)
    if (clause.target) this.term(clause.target)
    if (clause.value) this.term(clause.value)
    if (clause.kind === 'for') {
      if (isDead(children[0])) children[0] = EMPTY
      this.clause(children[0])
    } else if (this.tidies && clause.kind === 'if') tidyIf(clause)
    else if (this.tidies && clause.kind === 'loop' && children.length > 1 && isEmpty(children[1])) children.pop()
  }

  private statements(statements: readonly Clause[]): Clause[] {
    const reversed = newList<Clause>()
    for (let i = statements.length - 1; i >= 0; i--) {
      if (isDead(statements[i])) continue
      this.clause(statements[i])
      if (this.tidies) addTidied(statements[i], reversed)
      else reversed.push(statements[i])
    }
    return reversed.reverse()
  }

  private terms(terms: readonly Term[]): void {
    for (let i = 0; i < terms.length; i++) this.term(terms[i])
  }

  private term(term: Term): void {
    const { entity, head } = term
    if (entity) {
      entity.outputUses++
      if (term.form === Form.Name && !entity.isLocal) this.globals.add(entity)
    } else if (head) this.term(head)
    else if (term.form === Form.Word && term.type !== VOID && this.plan.wholeModule) this.types.push(term)
    this.terms(term.args)
  }
}

function isNeeded({ entity, kind, children }: Clause): boolean {
  if (entity === null) return false
  return entity.isKept || entity.outputUses > 0 || (kind === 'struct' && children.some((field) => field.entity?.isKept))
}

function isDead({ kind, entity, value }: Clause): boolean {
  if (kind === 'assert') return true
  if (entity === null || entity.isKept || entity.isPinned || entity.outputUses > 0) return false
  return entity.isInlined || value === null || (value.traits & MATTERS) === 0
}

const isPlainBlock = ({ kind, attributes }: Clause): boolean => kind === 'block' && attributes.length === 0
const isEmpty = (clause: Clause): boolean => isPlainBlock(clause) && clause.children.length === 0

/** Puts a statement ahead of those that follow it, without any `else` or braces that it can spare. */
function addTidied(clause: Clause, reversed: Clause[]): void {
  if (clause.kind === 'if' && leavesBeforeElse(clause)) {
    const otherwise = clause.children[1]
    if (otherwise.kind === 'if' || opens(otherwise, reversed)) addTidied(clause.children.pop() as Clause, reversed)
  }
  if (!opens(clause, reversed)) reversed.push(clause)
  else for (let i = clause.children.length - 1; i >= 0; i--) reversed.push(clause.children[i])
}

/** Braces stay around declarations that more code follows, so that it can reuse their names. */
const opens = (block: Clause, following: readonly Clause[]): boolean =>
  isPlainBlock(block) && (following.length === 0 || block.children.every(({ entity }) => entity === null))

/** Whether the `else` is only what would follow anyway. */
function leavesBeforeElse({ attributes, children }: Clause): boolean {
  if (children.length < 2 || attributes.length > 0) return false
  const last = children[0].children.at(-1)?.kind
  return last === 'return' || last === 'break' || last === 'continue'
}

function tidyIf(clause: Clause): void {
  const { children } = clause
  if (children.length < 2 || !isPlainBlock(children[1])) return
  const otherwise = children[1].children
  if (otherwise.length === 0) children.pop()
  else if (isEmpty(children[0])) {
    children.shift()
    clause.value = not(clause.value as Term)
  } else if (otherwise.length === 1 && otherwise[0].kind === 'if' && otherwise[0].attributes.length === 0)
    children[1] = otherwise[0]
}

const OPPOSITES: Partial<Record<string, string>> = {
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
  '==': '!=',
  '!=': '==',
}

function not(condition: Term): Term {
  const { form, text, args, at } = condition
  if (isUnary(condition, '!')) return args[0]
  // A NaN fails a comparison and its opposite alike.
  const isTotal = form === Form.Binary && args.every(({ type }) => (type.scalar & Scalar.ConcreteFloat) === 0)
  const opposite = isTotal ? OPPOSITES[text] : undefined
  return opposite ? new Term(Form.Binary, BOOL, at, opposite, args) : new Term(Form.Unary, BOOL, at, '!', [condition])
}
