// The last step before printing. It sets each symbol's `outputName`, by the plan's policy.
//
//   fn shine(amount: f32)   ->   fn A(a: f32)                       'minified'
//                                fn function0(parameter0: f32)      'mangled'
import { predeclared } from '../check/predeclared.js'
import { LETTERS, ShortNames } from '../naming/short-names.js'
import { mostUsedFirst, nameSlots, type Slot, Slots } from '../naming/slots.js'
import type * as ast from '../syntax/ast.js'
import { classifyWord, Token } from '../syntax/tokens.js'
import type { Facts } from './facts.js'
import type { Plan } from './plan.js'
import type { Survivor } from './sweep.js'
import type { SymbolFacts, SymbolKind } from './symbols.js'
import { isValueDeclaration } from './tidy.js'

/** Module-scope names start from the other end, so that most functions give their locals the same names. */
const GLOBAL_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZzyxwvutsrqponmlkjihgfedcba'

const isReserved = (name: string): boolean =>
  name.length > 1 && (classifyWord(name) !== Token.Identifier || predeclared().has(name))

const shortNames = (taken: ReadonlySet<string>, initials: string): ShortNames =>
  new ShortNames((name) => taken.has(name) || isReserved(name), initials)

interface Local {
  readonly symbol: SymbolFacts
  /** Its index is the number of locals in scope before this one. */
  readonly slot: Slot
}

export class Renamer {
  private readonly counters = new Map<SymbolKind, number>()

  constructor(
    private readonly facts: Facts,
    private readonly plan: Plan,
  ) {}

  module(survivors: readonly Survivor[]): void {
    const { facts, plan } = this
    const globals: SymbolFacts[] = []
    for (const { node } of survivors) if (node.kind !== 'assert') globals.push(facts.declaredBy(node))
    if (plan.wholeModule && plan.names !== 'readable') {
      this.scope(globals, GLOBAL_LETTERS)
      for (const { node } of survivors) {
        if (node.kind !== 'struct') continue
        const members = node.members.map((member) => facts.declaredBy(member))
        this.scope(members, LETTERS)
      }
    }
    // A reader would take a local for the resource, override or constant of the same name.
    const localNames = shortNames(new Set(plan.forReaders ? globals.map(({ name }) => name) : []), LETTERS)
    for (const { node, globals: used } of survivors) if (node.kind === 'fn') this.function(node, used, localNames)
  }

  /** For symbols that are all in scope together. */
  private scope(symbols: readonly SymbolFacts[], initials: string): void {
    const taken = new Set(this.plan.keepNames)
    for (const { isKept, name } of symbols) if (isKept) taken.add(name)
    const renamed = symbols.filter(({ isKept }) => !isKept)
    if (this.plan.names === 'mangled') {
      for (const symbol of renamed) this.mangle(symbol, taken)
      return
    }
    const slots = renamed.map(({ outputUses }, index): Slot => ({ index, uses: outputUses, name: '' }))
    nameSlots(mostUsedFirst(slots, initials.length - taken.size), shortNames(taken, initials))
    for (const { index, name } of slots) renamed[index].outputName = name
  }

  private mangle(symbol: SymbolFacts, taken: ReadonlySet<string>): void {
    let count = this.counters.get(symbol.kind) ?? 0
    do symbol.outputName = symbol.kind + count++
    while (taken.has(symbol.outputName))
    this.counters.set(symbol.kind, count)
  }

  /** No local hides a name that its function uses, so an expression means the same wherever it has moved. */
  private function(node: ast.FunctionDeclaration, globals: ReadonlySet<SymbolFacts>, localNames: ShortNames): void {
    const { names, wholeModule } = this.plan
    const taken = new Set<string>()
    for (const { outputName } of globals) taken.add(outputName)
    const slots = new Slots()
    const locals = localsOf(this.facts, node, slots)
    const renamed: Local[] = []
    const spelt: SymbolFacts[] = []
    for (const local of locals) {
      const { symbol } = local
      if (symbol.kind === 'parameter' && !wholeModule) taken.add(symbol.name)
      else if (symbol.isKept || names === 'readable') spelt.push(symbol)
      else renamed.push(local)
    }
    if (spelt.length > 0) keepSpellings(locals, new Set(spelt), taken)
    if (names === 'mangled') {
      for (const { symbol } of renamed.sort((a, b) => a.slot.index - b.slot.index)) this.mangle(symbol, taken)
      return
    }
    for (const { symbol, slot } of renamed) slot.uses += symbol.outputUses + 1
    const used = slots.all.filter(({ uses }) => uses > 0)
    nameSlots(mostUsedFirst(used, LETTERS.length - taken.size), localNames, taken)
    for (const { symbol, slot } of renamed) symbol.outputName = slot.name
  }
}

/** The parameters and locals, in the order of the text. */
function localsOf(facts: Facts, { parameters, body }: ast.FunctionDeclaration, slots: Slots): Local[] {
  const locals = parameters.map((node): Local => ({ symbol: facts.declaredBy(node), slot: slots.local() }))
  const visit = (node: ast.Statement | null): void => {
    if (node === null) return
    if (isValueDeclaration(node)) locals.push({ symbol: facts.declaredBy(node), slot: slots.local() })
    else if (node.kind === 'if') {
      visit(node.body)
      visit(node.otherwise)
    } else if (node.kind === 'switch') for (const clause of node.cases) visit(clause.body)
    else if (node.kind === 'loop') {
      slots.openScope()
      visit(node.initializer)
      visit(node.body)
      slots.closeScope()
    } else if (node.kind === 'block') {
      slots.openScope()
      for (const statement of node.statements) visit(statement)
      visit(node.continuing)
      slots.closeScope()
    }
  }
  visit(body)
  return locals
}

/** Gives these locals their own names, with a suffix where one would hide another name, and adds them to `taken`. */
function keepSpellings(locals: readonly Local[], spelt: ReadonlySet<SymbolFacts>, taken: Set<string>): void {
  const stack: SymbolFacts[] = []
  const inScope = new Set<string>()
  const suffixes = new Map<string, number>()
  for (const { symbol, slot } of locals) {
    for (const ended of stack.splice(slot.index)) if (spelt.has(ended)) inScope.delete(ended.outputName)
    stack.push(symbol)
    if (!spelt.has(symbol)) continue
    let { name } = symbol
    while (taken.has(name) || inScope.has(name) || predeclared().has(name)) {
      const suffix = (suffixes.get(symbol.name) ?? 0) + 1
      suffixes.set(symbol.name, suffix)
      name = `${symbol.name}_${suffix}`
    }
    inScope.add((symbol.outputName = name))
  }
  for (const { outputName } of spelt) taken.add(outputName)
}
