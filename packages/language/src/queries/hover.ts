import {
  type ast,
  BUILTIN_VALUES,
  MeaningKind,
  nodesAt,
  type Span,
  SyntaxKind,
  type Type,
  TypeKind,
} from '../compiler.js'
import { programFor } from '../program/contexts.js'
import type { Program } from '../program/program.js'
import type { Use } from '../program/uses.js'
import { ATTRIBUTES, BUILTIN_VALUE_SUMMARIES } from '../reference/words.js'
import { holds } from '../text/lexemes.js'
import type { Snapshot } from '../workspace.js'
import { type Description, describe, describePredeclared, valueText } from './describe.js'
import { fileAt, lookUp } from './navigation.js'

export interface Hover extends Description, Span {}

export async function hover(snapshot: Snapshot, filename: string, offset: number): Promise<Hover | undefined> {
  const { program, use } = await lookUp(snapshot, filename, offset)
  if (use) {
    const description = await describeUse(snapshot, program, use)
    return description && { ...description, start: use.start, end: use.end }
  }
  const file = await fileAt(snapshot, filename, offset)
  if (file) return { start: file.start, end: file.end, code: JSON.stringify(file.target), documentation: '' }
  const at = program.offsetOf(filename, offset)
  const found = at === undefined ? undefined : describeNode(program, at)
  return found && { ...found, ...spanOf(program, found) }
}

function spanOf(program: Program, span: Span): Span {
  const { start, end } = program.siteOf(span)
  return { start, end }
}

async function describeUse(snapshot: Snapshot, program: Program, use: Use): Promise<Description | undefined> {
  const { node, declaration, text } = use
  if (declaration) {
    // What is imported and never used is not linked.
    const home = node ? program : await programFor(snapshot, declaration.filename, declaration.start)
    const at = use.declaredAt ?? home.offsetOf(declaration.filename, declaration.start)
    const declared = home.declarationAt(at)
    return declared && describe(snapshot, home, declared)
  }
  if (node?.kind === SyntaxKind.Member) return typed(program, text, program.typeOf(node))
  if (node?.kind !== SyntaxKind.Identifier) return describeGiven(program, text)
  const meaning = program.model.meaningOf(node.name)
  if (meaning?.kind === MeaningKind.Constant) {
    const { type, detail } = meaning.value
    return { code: `const ${text}: ${type.name} = ${valueText(detail, type)}`, documentation: GIVEN }
  }
  const call = callOf(program, node)
  const type = meaning?.kind === MeaningKind.Builtin ? textureIn(program, call) : program.model.typeOf(call ?? node)
  const description = describePredeclared(text, type)
  return description && { ...description, code: program.inSourceNames(description.code) }
}

const GIVEN = 'The host gives this value.'

function describeGiven({ options: { constants } }: Program, name: string): Description | undefined {
  return Object.hasOwn(constants, name)
    ? { code: `const ${name} = ${constants[name]}`, documentation: GIVEN }
    : undefined
}

const typed = (program: Program, text: string, type: Type | undefined): Description | undefined =>
  type && { code: `${text}: ${program.inSourceNames(type.name)}`, documentation: '' }

export function callOf({ unit }: Program, callee: ast.Identifier): ast.Call | undefined {
  return nodesAt(unit, callee.start).findLast(
    (node): node is ast.Call => node.kind === SyntaxKind.Call && node.left === callee,
  )
}

/** The texture comes first, or in `textureGather` second. */
export function textureIn(program: Program, call: ast.Call | undefined): Type | undefined {
  const types = call?.list.slice(0, 2).map((argument) => program.typeOf(argument))
  return types?.find((type) => type?.kind === TypeKind.Texture)
}

/** A literal, an attribute or a built-in value. */
function describeNode(program: Program, at: number): Hover | undefined {
  const node = nodesAt(program.unit, at).at(-1)
  if (node?.kind === SyntaxKind.Literal) {
    const description = typed(program, program.unit.source.slice(node.start, node.end), program.typeOf(node))
    return description && { ...description, start: node.start, end: node.end }
  }
  if (node?.kind !== 'attribute') return undefined
  const [word] = node.words
  const value = node.name === 'builtin' && word && holds(word, at) && builtinValues().get(word.text)
  if (value) return { ...value, start: word.start, end: word.end }
  const documentation = ATTRIBUTES.get(node.name)
  return documentation ? { code: `@${node.name}`, documentation, start: node.start, end: node.end } : undefined
}

export function builtinValues(): Map<string, Description> {
  const rules = new Map(Object.entries(BUILTIN_VALUES))
  return new Map(
    Object.entries(BUILTIN_VALUE_SUMMARIES).map(([name, documentation]) => [
      name,
      { code: `@builtin(${name}): ${rules.get(name)?.type?.name ?? 'array<f32, N>'}`, documentation },
    ]),
  )
}
