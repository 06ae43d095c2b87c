import { predeclared } from '../check/predeclared.js'
import { classifyWord, Token } from '../syntax/tokens.js'
import type { Plan } from './plan.js'
import type { Survivor } from './sweep.js'
import { type Clause, type Entity, type EntityKind, newList } from './tree.js'

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const LETTERS = LOWER + LOWER.toUpperCase()
/** Module-scope names start from the other end, so that most functions give their locals the same names. */
const GLOBAL_LETTERS = LOWER.toUpperCase() + [...LOWER].reverse().join('')
const LATER = `${LETTERS}0123456789`

const isUsable = (name: string): boolean => classifyWord(name) === Token.Identifier && !predeclared().has(name)

/** Gives the shortest names in turn, less those that are taken. */
function shortNames(letters: string, taken: ReadonlySet<string>): () => string {
  let index = 0
  return () => {
    for (;;) {
      let name = letters[index % letters.length]
      for (let rest = Math.floor(index++ / letters.length); rest > 0; rest = Math.floor((rest - 1) / LATER.length))
        name += LATER[(rest - 1) % LATER.length]
      if (!taken.has(name) && (name.length === 1 || isUsable(name))) return name
    }
  }
}

/** The shortest names of locals, less those that are taken in every function. */
class LocalNames {
  private readonly names: string[] = []
  private readonly next: () => string

  constructor(taken: ReadonlySet<string>) {
    this.next = shortNames(LETTERS, taken)
  }

  /** Gives them in turn, less those that one function has taken. */
  without(taken: ReadonlySet<string>): () => string {
    let index = 0
    return () => {
      for (;;) {
        const name = (this.names[index++] ??= this.next())
        if (!taken.has(name)) return name
      }
    }
  }
}

const entityOf = ({ entity }: Clause): Entity => entity as Entity

/** Sets each entity's `outputName`. */
export class Names {
  private readonly counters: Record<EntityKind, number> = {
    type: 0,
    global: 0,
    function: 0,
    field: 0,
    parameter: 0,
    local: 0,
  }

  constructor(private readonly plan: Plan) {}

  module(survivors: readonly Survivor[]): void {
    if (this.plan.wholeModule) {
      const globals = survivors.map(({ clause }) => entityOf(clause))
      this.scope(globals, GLOBAL_LETTERS)
      for (const { clause } of survivors)
        if (clause.kind === 'struct') this.scope(clause.children.map(entityOf), LETTERS)
    }
    // A reader would take a local for the resource, override or constant of the same name.
    const avoided = this.plan.forReaders ? survivors.flatMap(({ clause }) => clause.entity?.name ?? []) : []
    const localNames = new LocalNames(new Set(avoided))
    for (const survivor of survivors) if (survivor.clause.kind === 'fn') this.function(survivor, localNames)
  }

  /** For entities that are all in scope together. */
  private scope(entities: readonly Entity[], letters: string): void {
    if (this.plan.names === 'readable') return
    const taken = new Set(entities.filter(({ isKept }) => isKept).map(({ name }) => name))
    for (const name of this.plan.keepNames) taken.add(name)
    const renamed = entities.filter(({ isKept }) => !isKept)
    if (this.plan.names === 'mangled') {
      for (const entity of renamed) entity.outputName = this.mangled(entity, taken)
      return
    }
    const next = shortNames(letters, taken)
    for (const entity of byNeed(renamed, letters.length - taken.size, ({ outputUses }) => outputUses))
      entity.outputName = next()
  }

  private mangled({ kind }: Entity, taken: ReadonlySet<string>): string {
    let name: string
    do name = kind + this.counters[kind]++
    while (taken.has(name))
    return name
  }

  /** No local hides a name that its function uses, so an expression means the same wherever it has moved. */
  private function({ clause, globals }: Survivor, localNames: LocalNames): void {
    const { names, wholeModule } = this.plan
    const taken = new Set<string>()
    for (const { outputName } of globals) taken.add(outputName)
    // The locals that are never in scope together share a slot, and so a name.
    const slots = newList<Entity[]>()
    const spelt = newList<Entity>()
    forEachLocal(clause, 0, (entity, live) => {
      while (slots.length <= live) slots.push(newList())
      if (entity.kind === 'parameter' && !wholeModule) taken.add(entity.name)
      else if (entity.isKept || names === 'readable') spelt.push(entity)
      else slots[live].push(entity)
    })
    if (spelt.length > 0) keepSpellings(clause, new Set(spelt), taken)
    if (names === 'mangled') for (const entity of slots.flat()) entity.outputName = this.mangled(entity, taken)
    else nameSlots(slots, taken, localNames)
  }
}

function nameSlots(slots: readonly Entity[][], taken: ReadonlySet<string>, names: LocalNames): void {
  const used = newList<Entity[]>()
  for (let i = 0; i < slots.length; i++) if (slots[i].length > 0) used.push(slots[i])
  const ranked = byNeed(used, LETTERS.length - taken.size, usesOfSlot)
  const next = names.without(taken)
  for (let i = 0; i < ranked.length; i++) {
    const name = next()
    for (let j = 0; j < ranked[i].length; j++) ranked[i][j].outputName = name
  }
}

const usesOfSlot = (slot: readonly Entity[]): number => slot.reduce((sum, { outputUses }) => sum + outputUses + 1, 0)

/** The `letters` most used first. Otherwise the order stays, since names that follow a pattern compress better. */
function byNeed<Item>(items: readonly Item[], letters: number, usesOf: (item: Item) => number): readonly Item[] {
  if (items.length <= letters) return items
  const uses = items.map(usesOf)
  const ranked = [...items.keys()].sort((a, b) => uses[b] - uses[a])
  const split = Math.max(letters, 0)
  return [ranked.slice(0, split), ranked.slice(split)].flatMap((part) =>
    part.sort((a, b) => a - b).map((i) => items[i]),
  )
}

/** Visits each local with the count of those in scope before it. Returns the count after the clause. */
function forEachLocal(clause: Clause, before: number, visit: (entity: Entity, live: number) => void): number {
  const { entity, kind, children } = clause
  if (entity?.isLocal) {
    visit(entity, before)
    return before + 1
  }
  let live = before
  for (let i = 0; i < children.length; i++) {
    // `continuing` sees the locals of its loop's body.
    if (kind === 'loop' && i === 0)
      for (const statement of children[0].children) live = forEachLocal(statement, live, visit)
    else live = forEachLocal(children[i], live, visit)
  }
  return before
}

/** Gives these locals their own names, with a suffix where one would hide another name, and adds them to `taken`. */
function keepSpellings(clause: Clause, spelt: ReadonlySet<Entity>, taken: Set<string>): void {
  const stack: Entity[] = []
  const inScope = new Set<string>()
  const suffixes = new Map<string, number>()
  forEachLocal(clause, 0, (entity, live) => {
    for (const ended of stack.splice(live)) if (spelt.has(ended)) inScope.delete(ended.outputName)
    stack.push(entity)
    if (!spelt.has(entity)) return
    let { name } = entity
    while (taken.has(name) || inScope.has(name) || predeclared().has(name)) {
      const suffix = (suffixes.get(entity.name) ?? 0) + 1
      suffixes.set(entity.name, suffix)
      name = `${entity.name}_${suffix}`
    }
    inScope.add((entity.outputName = name))
  })
  for (const { outputName } of spelt) taken.add(outputName)
}
