// Says what a declaration or a name of WGSL's own is, for hover, completion and signature help alike.
import {
  type ast,
  findPredeclared,
  Holds,
  MeaningKind,
  type Member,
  membersOf,
  partCount,
  partType,
  partValue,
  Scalar,
  type StructType,
  strideOf,
  type Type,
  TypeKind,
  type Value,
} from '../compiler.js'
import { type Declared, kindOf } from '../program/declarations.js'
import type { Program } from '../program/program.js'
import { labelOf, notesOf, signaturesOf, summaryOf } from '../reference/signatures.js'
import { WORD_SUMMARIES } from '../reference/words.js'
import { spellFloat } from '../spirv/floats.js'
import { spelling } from '../text/outline.js'
import type { Snapshot } from '../workspace.js'

export interface Description {
  /** WGSL, to be highlighted. */
  readonly code: string
  /** Markdown, which may be empty. */
  readonly documentation: string
}

const MOST_PARTS = 16
const MOST_MEMBERS = 64
const LONGEST_DEFAULT = 80

export const paragraphs = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join('\n\n')

export async function describe(snapshot: Snapshot, program: Program, declared: Declared): Promise<Description> {
  const documentation = await documentationOf(snapshot, program, declared)
  return { code: program.inSourceNames(codeOf(program, declared)), documentation }
}

/** Its layout, if it has one, and its comment. */
export async function documentationOf(snapshot: Snapshot, program: Program, declared: Declared): Promise<string> {
  const site = program.siteOf(declared.node)
  const comment = (await snapshot.document(site.filename)).commentOf(site, program.unit)
  return paragraphs(factsOf(program, declared), comment)
}

/** The type of a value, or the type that a struct or an alias is. */
export function typeOf(program: Program, declared: Declared): Type | undefined {
  if (kindOf(declared) === 'member') return memberOf(program, declared)?.type
  const meaning = program.model.meaningOf(declared.node.name)
  if (meaning?.kind === MeaningKind.Variable || meaning?.kind === MeaningKind.Constant) return meaning.value.type
  return meaning?.kind === MeaningKind.Type ? meaning.value : undefined
}

function memberOf(program: Program, { node, owner }: Declared): Member | undefined {
  const struct = owner.kind === 'struct' && node !== owner ? typeOf(program, { node: owner, owner }) : undefined
  return struct && membersOf(struct).find(({ at }) => at === node.at)
}

function codeOf(program: Program, declared: Declared): string {
  const { node } = declared
  const spelt = (start: number, end: number): string => spelling(program.unit.source, { start, end })
  const type = typeOf(program, declared)
  switch (node.kind) {
    case 'fn':
      return spelt(node.start, node.body.start).replace('( ', '(').replace(/,? \)/, ')')
    case 'struct':
      return type?.kind === TypeKind.Struct ? layoutOf(program, node, type) : `struct ${node.name.text}`
    case 'alias':
    case 'field':
      return spelt(node.start, node.type.end)
  }
  const head = spelt(node.start, node.type?.end ?? node.at + node.name.text.length)
  const typed = type && !node.type ? `${head}: ${type.name}` : head
  const meaning = program.model.meaningOf(node.name)
  if (meaning?.kind === MeaningKind.Constant) return `${typed} = ${valueText(meaning.value.detail, meaning.value.type)}`
  const fallback = node.kind === 'override' && node.initializer && spelt(node.initializer.start, node.initializer.end)
  return fallback && fallback.length <= LONGEST_DEFAULT ? `${typed} = ${fallback}` : typed
}

function factsOf(program: Program, declared: Declared): string | undefined {
  const { node } = declared
  const member = memberOf(program, declared)
  if (member) return `Offset ${member.offset}, ${sizeOf(member.type, member.size)}, alignment ${member.align}.`
  const type = typeOf(program, declared)
  const isBuffer = node.kind === 'var' && node.attributes.length > 0
  return type && (node.kind === 'struct' || node.kind === 'alias' || isBuffer) ? layoutFactsOf(type) : undefined
}

function layoutFactsOf(type: Type): string | undefined {
  if (type.holds & (Holds.Opaque | Holds.OverrideSize) || type.scalar & Scalar.Abstract) return undefined
  return `${sizeOf(type).replace(/^./, (first) => first.toUpperCase())}, alignment ${type.align}.`
}

function sizeOf(type: Type, size = type.size): string {
  if (!(type.holds & Holds.RuntimeSize)) return `size ${size}`
  const last = membersOf(type).at(-1)
  const array = last?.type ?? type
  const stride = array.kind === TypeKind.Array ? strideOf(array) : 0
  return `size ${last?.offset ? `${last.offset} + ` : ''}${stride} for each element`
}

/** The struct with the place of each member, and the padding between them. */
function layoutOf({ unit }: Program, node: ast.Struct, { members, size, holds }: StructType): string {
  const shown = members.slice(0, MOST_MEMBERS)
  const fields = shown.map(({ index }) => `${spelling(unit.source, node.members[index])},`)
  const width = Math.max(...fields.map(({ length }) => length))
  const lines = shown.flatMap(({ index, offset, type, size: own }) => {
    const next = members.at(index + 1)?.offset ?? (holds & Holds.RuntimeSize ? 0 : size)
    const padding = next - offset - own
    const line = `${fields[index].padEnd(width)}  // offset ${offset}, ${sizeOf(type, own)}`
    return padding > 0 ? [line, `// ${padding} bytes of padding`] : line
  })
  if (members.length > shown.length) lines.push(`// and ${members.length - shown.length} more`)
  return `struct ${node.name.text} {\n  ${lines.join('\n  ')}\n}`
}

/** A large constant is cut short. */
export function valueText(value: Value, type: Type, budget = { parts: MOST_PARTS }): string {
  if (typeof value !== 'object') {
    budget.parts--
    return typeof value === 'number' && type.scalar & Scalar.Float ? floatText(value, type.scalar) : String(value)
  }
  const parts: string[] = []
  const count = partCount(type)
  for (let index = 0; index < count && budget.parts > 0; index++)
    parts.push(valueText(partValue(value, type, index), partType(type, index), budget))
  const name = type.scalar & Scalar.Abstract || type.kind === TypeKind.Array ? type.name.replace(/<.*/, '') : type.name
  return `${name}(${[...parts, ...(parts.length < count ? ['...'] : [])].join(', ')})`
}

function floatText(value: number, scalar: Scalar): string {
  const text = scalar === Scalar.F32 ? spellFloat(value) : String(value)
  return /^-?\d+$/.test(text) ? `${text}.0` : text
}

/** `type` is what the name stands for where it is written or, for a texture function, the texture that it is given. */
export function describePredeclared(name: string, type?: Type): Description | undefined {
  const meaning = findPredeclared(name)
  if (meaning?.kind === MeaningKind.Builtin) {
    const signatures = signaturesOf(meaning.value, type)
    const code = signatures.map((signature) => `fn ${labelOf(signature)}`).join('\n')
    return { code, documentation: paragraphs(summaryOf(meaning.value), notesOf(signatures)) }
  }
  if (!meaning) return undefined
  const named = meaning.kind === MeaningKind.Type ? meaning.value : type
  const summary = WORD_SUMMARIES.get(name)
  if (!named) return { code: name, documentation: paragraphs(summary) }
  const code = meaning.kind === MeaningKind.Type && named.name !== name ? `alias ${name} = ${named.name}` : named.name
  return { code, documentation: paragraphs(summary, layoutFactsOf(named)) }
}
