import { overrideLength, type Type, VOID } from '../ir/types.js'
import type { Constants } from './constants.js'
import { DEPTH_OF_BLOCK, Inliner, LISTED, takesConstant } from './inlining.js'
import { type Plan, Step } from './plan.js'
import { Simplifier } from './simplify.js'
import { type Clause, type Entity, Form, hasEffect, isRuntime, rootEntity, type Term } from './tree.js'

/** Inlines and simplifies, in one walk in the order of evaluation. */
export class Rewriter {
  private readonly inliner = new Inliner()
  private readonly simplifier: Simplifier
  private readonly constants: Constants
  private result: Type = VOID
  private depth = 0

  constructor(
    private readonly plan: Plan,
    mayNameTypes: boolean,
  ) {
    this.simplifier = new Simplifier(plan.steps, mayNameTypes)
    this.constants = this.simplifier.constants
  }

  declaration(clause: Clause): void {
    if (clause.kind === 'fn') {
      this.result = (clause.entity as Entity).type
      this.statement(clause.children[clause.children.length - 1])
    }
    if (this.plan.wholeModule) this.heading(clause)
  }

  /** All of a declaration but a function's body. */
  private heading(clause: Clause): void {
    for (const attribute of clause.attributes) this.attribute(attribute)
    for (const attribute of clause.innerAttributes) this.attribute(attribute)
    for (const child of clause.children) if (child.kind === 'field') this.heading(child)
    if (clause.kind === 'assert') return
    if (clause.value) return this.initialized(clause, clause.value)
    this.typeOf(clause)
    if (clause.kind === 'alias' && this.plan.steps & Step.Inlining && clause.type && !overrideLength(clause.type.type))
      this.inliner.offerConstant(clause.entity as Entity, clause.type)
  }

  private attribute({ text, args }: Term): void {
    for (const [i, arg] of args.entries()) args[i] = this.constants.integer(this.term(arg, 0))
    if (text === 'workgroup_size') while (args.length > 1 && args[args.length - 1].text === '1') args.pop()
  }

  private typeOf(clause: Clause): void {
    clause.type &&= this.term(clause.type, this.depth)
    if ((this.plan.steps & Step.Types) === 0 || clause.list.length === 0) return
    const implied = clause.list[clause.list.length - 1].text
    if (implied === 'function' || implied === 'read') clause.list.pop()
  }

  private initialized(clause: Clause, given: Term): void {
    const { constants, inliner } = this
    const entity = clause.entity as Entity
    const value = this.evaluate(given, clause.kind !== 'const')
    const typed = constants.typed(value, entity.type)
    if (typed && this.plan.steps & Step.Inlining) {
      if (clause.kind === 'const') inliner.offerConstant(entity, typed)
      else if (entity.isLocal) inliner.offerValue(entity, typed)
    }
    const bare = clause.kind === 'const' ? typed : constants.inferred(value, entity.type)
    if (bare && (clause.type === null || (this.plan.steps & Step.Types && !entity.isPinned))) {
      clause.type = null
      clause.value = bare
    } else clause.value = clause.type ? constants.converted(value, entity.type) : value
    this.typeOf(clause)
  }

  private statement(clause: Clause): void {
    const { inliner } = this
    const { value, children } = clause
    switch (clause.kind) {
      case 'var':
      case 'let':
      case 'const':
        return value ? this.initialized(clause, value) : this.typeOf(clause)
      case 'assign':
        return this.assignment(clause)
      case 'return':
        clause.value = value && this.constants.converted(this.evaluate(value, true), this.result)
        return
      case 'assert':
        return
      case 'discard':
        return inliner.newStretch()
      case 'for':
      case 'loop':
        return this.loop(clause)
    }
    if (clause.attributes.length > 0) inliner.newStretch()
    const { barred } = inliner
    if (clause.kind === 'switch' || clause.kind === 'break-if') this.enterBlindSpot()
    if (value) clause.value = this.evaluate(value, false)
    inliner.barred = barred
    if (clause.kind === 'switch') for (const branch of children) this.selectors(branch, clause.value as Term)
    if (children.length === 0) return
    this.depth += clause.kind === 'block' ? DEPTH_OF_BLOCK : 1
    inliner.newStretch()
    for (let i = 0; i < children.length; i++) this.statement(children[i])
    inliner.newStretch()
    this.depth -= clause.kind === 'block' ? DEPTH_OF_BLOCK : 1
  }

  private selectors({ list }: Clause, selector: Term): void {
    for (const [i, given] of list.entries()) {
      const label = this.term(given, this.depth)
      list[i] = isRuntime(selector) ? this.constants.converted(label, selector.type) : label
    }
  }

  private loop(clause: Clause): void {
    const { inliner } = this
    const isFor = clause.kind === 'for'
    inliner.newStretch()
    if (isFor) this.statement(clause.children[0])
    inliner.loops++
    inliner.newStretch()
    clause.value &&= this.evaluate(clause.value, false)
    for (let i = isFor ? 1 : 0; i < clause.children.length; i++) {
      inliner.newStretch()
      this.statement(clause.children[i])
    }
    inliner.newStretch()
    inliner.loops--
  }

  private assignment(clause: Clause): void {
    const { target, value, operator } = clause
    // Whichever side a browser runs first, nothing moves past an effect in the other.
    if (target && hasEffect(target)) this.inliner.disturb(target)
    if (value) clause.value = this.evaluate(value, operator === '=')
    if (!target) return
    clause.target = this.target(target)
    this.simplifier.assignment(clause)
    this.inliner.write(rootEntity(target).memory)
  }

  /** A swizzle that is assigned to keeps its lanes as they are written. */
  private target(path: Term): Term {
    if (path.form !== Form.Member && path.form !== Form.Index) return this.term(path, this.depth)
    const base = this.keepsBase(path) ? path.args[0] : this.target(path.args[0])
    path.args[0] = base.form === Form.Unary && base.text === '&' ? base.args[0] : base
    if (path.form === Form.Index) path.args[1] = this.constants.integer(this.index(path, this.depth + path.height))
    return path.measured()
  }

  /** A whole expression. Only the effect of an outermost call is sure to come after all its operands. */
  private evaluate(term: Term, takesConstant: boolean): Term {
    if (term.form === Form.Name) return this.inliner.replace(term, this.depth, takesConstant)
    if (!hasEffect(term)) return this.term(term, this.depth)
    if (term.form !== Form.Call || term.args.some(hasEffect)) this.inliner.disturb(term)
    const done = this.term(term, this.depth)
    this.inliner.disturb(done)
    return done
  }

  private term(term: Term, depth: number): Term {
    const { form, args, text } = term
    if (form === Form.Name) return this.inliner.replace(term, depth, false)
    if (form === Form.Literal) return this.constants.folded(term)
    term.head &&= this.term(term.head, depth)
    if (form === Form.Binary && (text === '&&' || text === '||')) this.shortCircuit(args, depth + 1)
    else if (form === Form.Index) {
      // Were the base simplified to a variable, it would be read after the index has had its effect.
      if (!hasEffect(args[1]) && !this.keepsBase(term)) args[0] = this.term(args[0], depth + 1)
      args[1] = this.index(term, depth + 1)
    } else for (let i = 0; i < args.length; i++) args[i] = this.term(args[i], depth + 1)

    for (let i = 0; i < args.length; i++) {
      const standIn = args[i].entity?.standIn
      if (standIn?.turnsConstant && takesConstant(term, i, standIn.term))
        args[i] = this.inliner.replace(args[i], depth + 1, true)
    }
    return this.simplifier.term(term)
  }

  /** wgsl_reflect does not look into a selector or a `break if`, nor into an index unless it follows a name. */
  private enterBlindSpot(): void {
    if (this.plan.forReaders) this.inliner.barred = LISTED
  }

  private index({ args }: Term, depth: number): Term {
    const { barred } = this.inliner
    this.enterBlindSpot()
    const index = this.term(args[1], depth)
    this.inliner.barred = barred
    return index
  }

  /** Whether inlining the base of `a[i]` would put the index in a blind spot. */
  private keepsBase({ form, args }: Term): boolean {
    return this.plan.forReaders && form === Form.Index && args[0].form === Form.Name && (args[1].traits & LISTED) !== 0
  }

  private shortCircuit(args: Term[], depth: number): void {
    const { inliner } = this
    args[0] = this.term(args[0], depth)
    const { stretch, loops } = inliner
    inliner.newStretch()
    // A compiler may skip this side altogether, and with it a binding's only use.
    if (!isRuntime(args[0])) inliner.loops++
    args[1] = this.term(args[1], depth)
    inliner.stretch = stretch
    inliner.loops = loops
  }
}
