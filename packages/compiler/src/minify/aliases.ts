import { Holds, isView, type Type, TypeKind } from '../ir/types.js'
import { shortTypeName } from './literals.js'
import type { Survivor } from './sweep.js'
import { Clause, Entity, Form, type Term, word } from './tree.js'

/** gzip already spends little on a repeated word, so an alias must save this many bytes to be worth its declaration. */
const LEAST_SAVING = 100

/** Adds an alias for each type that is spelt often, and returns them. */
export function addAliases(survivors: Survivor[]): Map<Type, Entity> {
  const spellings = new Map<Type, Term[]>()
  for (const term of survivors.flatMap(({ types }) => types)) {
    const terms = spellings.get(term.type)
    if (terms) terms.push(term)
    else spellings.set(term.type, [term])
  }

  const aliases = new Map<Type, Entity>()
  const added: Survivor[] = []
  for (const [type, terms] of spellings) {
    const saving = terms.reduce((sum, { size }) => sum + size - 1, 0)
    const spelling = saving >= LEAST_SAVING && spellingOf(type, terms)
    if (!spelling || saving - spelling.size < LEAST_SAVING) continue
    const clause = new Clause('alias', -1)
    clause.type = spelling
    clause.entity = new Entity('type', '', -1, type, false)
    clause.entity.outputUses = terms.length
    aliases.set(type, clause.entity)
    added.push({ clause, globals: new Set(), types: [] })
  }
  for (const { types, globals } of survivors) {
    for (const { type } of types) {
      const alias = aliases.get(type)
      if (alias) globals.add(alias)
    }
  }
  survivors.unshift(...added)
  return aliases
}

function spellingOf(type: Type, terms: readonly Term[]): Term | undefined {
  if ((isView(type) ? type.element : type).holds & Holds.OverrideSize) return undefined
  const name = type.id > 0 && shortTypeName(type)
  if (name) return word(name, -1, type)
  return terms.find((term) => (term.args.length > 0 || type.id === 0) && standsAnywhere(term))
}

/** A constant in it could be a local, or could itself need the alias. */
const standsAnywhere = (term: Term): boolean =>
  term.form === Form.Name
    ? term.type.kind === TypeKind.Struct && term.entity?.kind === 'type'
    : term.head === null && term.args.every(standsAnywhere)
