// A rename is tried before it is offered: every shader that it touches must bind each name as it did before.
import { classifyWord, identifiersIn, isEntryPoint, predeclared, SyntaxKind, segmentsOf, Token } from '../compiler.js'
import { baseName, type Edit, keyOf, Refusal, type Site } from '../host.js'
import { type Program, programOf } from '../program/program.js'
import { isMember, type Search, scopeOf, search } from '../program/search.js'
import type { Use } from '../program/uses.js'
import { isError, verdictOf } from '../program/verdict.js'
import { endOfAttribute, isSpeltAsName, type Lexeme, lex, takesWords } from '../text/lexemes.js'
import type { Snapshot } from '../workspace.js'
import { isDeclaration, lookUp, siteOf } from './navigation.js'

export interface Renaming {
  readonly edits: readonly Edit[]
  /** Set if the host can see the name, so that its code may need the same change. */
  readonly warning?: string
}

/** The word that would be renamed. Nothing where there is no name; throws a `Refusal` for one that must stay. */
export async function prepareRename(snapshot: Snapshot, filename: string, offset: number): Promise<Site | undefined> {
  const { use } = await lookUp(snapshot, filename, offset)
  if (use) await requireRenamable(snapshot, use)
  return use && siteOf(use)
}

/** Throws a `Refusal` rather than change what any shader means, under any of its conditions. */
export async function rename(snapshot: Snapshot, filename: string, offset: number, name: string): Promise<Renaming> {
  const { program, use } = await lookUp(snapshot, filename, offset)
  if (!use) throw new Refusal('there is no name here to rename')
  const isAlias = await requireRenamable(snapshot, use)
  if (!isSpeltAsName(name)) throw new Refusal(`'${name}' is not a name that WGSL allows`)
  if (classifyWord(name) !== Token.Identifier) throw new Refusal(`'${name}' is reserved in WGSL`)
  if (name === use.text) return { edits: [] }

  const isPrivateAlias = isAlias && (await isAliasOfOneModule(snapshot, program, use))
  const scope = await scopeOf(snapshot, program, use)
  const found = await search(snapshot, { use, program, words: [use.text, name], scope, rival: name })
  const uses = found.uses.filter(
    (each) => each.text === use.text && (!isPrivateAlias || program.link.own.has(each.filename)),
  )
  const installed = uses.find((each) => isInstalled(each, use))
  if (installed) throw new Refusal(`'${use.text}' is used by ${await placeOf(snapshot, installed)}, in a dependency`)
  await requireAllKnown(snapshot, found, program, use, scope)
  await requireAllDeclared(snapshot, found, uses)

  const edits = uses.map((each) => ({ ...siteOf(each), text: name }))
  await requireSameMeaning(snapshot, found, edits, name)
  const role = hostRoleOf(found, uses)
  return { edits, warning: role && `'${use.text}' is ${role}, which the host sees. Rename it in the app's code too.` }
}

/** Gives whether the word is a name that an import made up. */
async function requireRenamable(snapshot: Snapshot, use: Use): Promise<boolean> {
  const { text, declaration } = use
  if (!declaration) throw new Refusal(`'${text}' is not declared in any shader, so it cannot be renamed`)
  const isAlias =
    (await snapshot.document(declaration.filename)).text.slice(declaration.start, declaration.end) !== text
  if (!isAlias && isInstalled(declaration, use)) throw new Refusal(`'${text}' is declared in a dependency`)
  return isAlias
}

/** The project may itself lie in a node_modules folder. */
function isInstalled(site: Site, asked: Site): boolean {
  const depthOf = ({ filename }: Site): number => segmentsOf(filename).lastIndexOf('node_modules')
  return depthOf(site) > depthOf(asked)
}

async function isAliasOfOneModule(snapshot: Snapshot, { link }: Program, use: Use): Promise<boolean> {
  const documents = await Promise.all(Array.from(link.own, (filename) => snapshot.document(filename)))
  const words = documents.flatMap(({ pathWords }) => pathWords)
  return words.some(({ role, text, statement }) => role === 'alias' && text === use.text && statement === 'import')
}

/** A word of that spelling which no program explains may be one more use: in broken text, or under `@if(false)`. */
async function requireAllKnown(
  snapshot: Snapshot,
  { programs }: Search,
  asked: Program,
  use: Use,
  scope: Site | undefined,
): Promise<void> {
  const known = new Set<string>()
  for (const [program, uses] of programs)
    for (const each of uses) if (isExplained(program, each)) known.add(keyOf(each))
  const { start, end } = scope ?? { start: 0, end: Number.POSITIVE_INFINITY }
  const filenames = scope ? [use.filename] : [...programs.keys()].flatMap(({ link }) => [...link.own])
  for (const filename of new Set(filenames)) {
    const { text, pathWords } = await snapshot.document(filename)
    if (!text.includes(use.text)) continue
    for (const word of pathWords) if (word.statement || word.role === 'module') known.add(keyOf({ filename, ...word }))
    const sites = namesIn(text, isMember(asked, use))
      .filter((word) => word.text === use.text && word.start >= start && word.end <= end)
      .map((word) => ({ filename, start: word.start, end: word.end }))
    const unknown = sites.find((site) => !known.has(keyOf(site)))
    if (unknown)
      throw new Refusal(
        `cannot tell what '${use.text}' means at ${await placeOf(snapshot, unknown)}: that code has an error, or no condition turns it on`,
      )
  }
}

/** Under another condition, or in another shader that includes it, the same word may be a built-in or a swizzle. */
async function requireAllDeclared(snapshot: Snapshot, { programs }: Search, renamed: readonly Use[]): Promise<void> {
  const keys = new Set(renamed.map(keyOf))
  for (const [program, uses] of programs) {
    // A member that its struct lacks in this build means nothing here.
    const meansSomething = (use: Use): boolean =>
      use.node?.kind === SyntaxKind.Member ? program.typeOf(use.node) !== undefined : isExplained(program, use)
    const shared = uses.find((use) => keys.has(keyOf(use)) && !use.declaration && meansSomething(use))
    if (shared)
      throw new Refusal(
        `in some builds of ${baseName(program.root.filename)}, the '${shared.text}' at ${await placeOf(snapshot, shared)} means something that no shader declares`,
      )
  }
}

function isExplained(program: Program, { node, text, declaredAt }: Use): boolean {
  if (declaredAt !== undefined || !node) return true
  return node.kind === SyntaxKind.Member ? program.receiverOf(node) !== undefined : predeclared().has(text)
}

/** The words after a dot, or else the others that are looked up in a scope. */
function namesIn(text: string, afterDot: boolean): Lexeme[] {
  const { lexemes } = lex(text)
  const names: Lexeme[] = []
  let isDirective = false
  for (let index = 0; index < lexemes.length; index++) {
    const { token } = lexemes[index]
    if (token === Token.At) index = takesWords(lexemes[index + 1]?.text) ? endOfAttribute(lexemes, index) : index + 1
    else if (token === Token.Enable || token === Token.Requires || token === Token.Diagnostic) isDirective = true
    else if (token === Token.Semicolon) isDirective = false
    else if (!isDirective && (lexemes[index - 1]?.token === Token.Dot) === afterDot) names.push(lexemes[index])
  }
  return names
}

async function requireSameMeaning(
  snapshot: Snapshot,
  { programs }: Search,
  edits: readonly Edit[],
  name: string,
): Promise<void> {
  const texts = new Map<string, string>()
  for (const filename of new Set(edits.map((edit) => edit.filename))) {
    const own = edits.filter((edit) => edit.filename === filename)
    const { text } = await snapshot.document(filename)
    const kept = [0, ...own.map(({ end }) => end)].map((from, index) => text.slice(from, own[index]?.start))
    texts.set(filename, kept.join(name))
  }
  const after = snapshot.with(texts)
  for (const [before, uses] of programs) {
    if (!before.filenames.some((filename) => texts.has(filename))) continue
    const { root } = before
    const now = await programOf(after, root)
    const errorsIn = async (files: Snapshot): Promise<number> => (await verdictOf(files, root)).filter(isError).length
    const isSame = bindingsOf(now) === bindingsOf(before) && now.faultCount <= before.faultCount
    // Only the linker knows that two entry points or overrides of different modules cannot share a name.
    if (isSame && (!before.link.modules || (await errorsIn(after)) <= (await errorsIn(snapshot)))) continue
    const rivals = uses.filter(({ text }) => text === name)
    const rival = rivals.find(isDeclaration) ?? rivals.at(0)
    const place = rival ? `the '${name}' at ${await placeOf(snapshot, rival)}` : `a name in ${baseName(root.filename)}`
    throw new Refusal(`'${name}' would clash with ${place}, or one would hide the other`)
  }
}

/** For each identifier, which declaration or which local it means. */
function bindingsOf({ unit, model }: Program): string {
  const firstLocal = unit.names.findIndex(({ depth }) => depth > 0)
  const bindings = unit.declarations
    .flatMap(identifiersIn)
    .map(({ name }) => (name.depth > 0 ? `local ${name.id - firstLocal}` : model.declarationIndices[name.id]))
  return bindings.join()
}

function hostRoleOf({ programs }: Search, renamed: readonly Use[]): string | undefined {
  const keys = new Set(renamed.map(keyOf))
  for (const [program, uses] of programs)
    for (const use of uses.filter((each) => keys.has(keyOf(each)) && isDeclaration(each))) {
      const { node } = use
      if (isMember(program, use)) return "a struct's member"
      if (node?.kind === 'fn' && isEntryPoint(node)) return 'an entry point'
      if (node?.kind === 'override') return 'an override'
      if (node?.kind === 'var' && node.attributes.length > 0) return 'a binding'
    }
  return undefined
}

async function placeOf(snapshot: Snapshot, { filename, start }: Site): Promise<string> {
  const { line, column } = (await snapshot.document(filename)).position(start)
  return `${baseName(filename)}:${line + 1}:${column + 1}`
}
