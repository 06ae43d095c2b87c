// What linking needs of a parsed text. It keeps no syntax tree and nothing of any one link, so links can share it.
import { errorIn } from '../../diagnostics/diagnostic.js'
import { asProblem, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { NONE } from '../../lists.js'
import * as ast from '../../syntax/ast.js'
import { Attr } from '../../syntax/attribute-names.js'
import type { Name } from '../../syntax/names.js'
import { parse } from '../../syntax/parse.js'
import { isLinkFilter } from '../../syntax/parse-modifiers.js'
import { identifiersIn } from '../../syntax/walk.js'
import { blameUnfinished } from '../blame.js'
import { byStart } from '../joined-file.js'
import { applyConditions, type Conditions } from './conditions.js'

/** What a declaration is to a pipeline. */
export type Role = 'entry point' | 'resource variable' | 'override'

const NO_MODIFIERS: ast.Modifiers = { filters: NONE, visibility: null }

/** A module-scope declaration. */
export interface Declaration extends Span {
  readonly unit: Unit
  /** Empty for a `const_assert`. */
  readonly name: string
  /** Where its name stands. */
  readonly at: number
  /** Where the node before it ends, and so its comments start. */
  readonly previousEnd: number
  readonly kind: ast.Declaration['kind']
  readonly role: Role | undefined
  readonly modifiers: ast.Modifiers
  /** An override's `@id`. */
  readonly id: Span | undefined
  /** Whether an override has a default. */
  readonly hasInitializer: boolean
  /** For an alias: its type, unless that has template arguments. */
  readonly aliased: ast.Identifier | undefined
  readonly mentions: readonly ast.Identifier[]
  readonly locals: readonly Name[]
}

export class Unit {
  readonly declarations: readonly Declaration[]
  /** The first declaration of each name. */
  readonly declared = new Map<string, Declaration>()
  /** Those that repeat a name. */
  readonly repeats: Declaration[] = []
  readonly assertions: Declaration[] = []
  readonly includes: readonly ast.Include[]
  readonly imports: readonly ast.ImportStatement[]
  /** Those that are WGSL. */
  readonly directives: readonly Span[]
  /** The `diagnostic` directives of the linker's rules. */
  readonly filters: readonly ast.Directive[]
  readonly moduleAttributes: readonly ast.ModuleAttribute[]
  /** Those of the declarations that have any. */
  readonly modifiers: readonly ast.Modifiers[]
  /** Each `public` and `private`. */
  readonly visibilities: readonly ast.Word[]
  readonly paths: ast.TranslationUnit['paths']
  /** Every word of its text. */
  readonly names: readonly Name[]
  private open: ReadonlySet<string> | undefined

  /** The tree has no errors. */
  constructor(
    readonly file: SourceFile,
    tree: ast.TranslationUnit,
  ) {
    this.includes = tree.includes
    this.imports = tree.imports
    this.directives = tree.directives.filter((directive) => !isLinkFilter(directive))
    this.filters = tree.directives.filter(isLinkFilter)
    this.moduleAttributes = tree.moduleAttributes
    this.modifiers = [...tree.modifiers.values()]
    this.visibilities = [...tree.imports, ...this.modifiers].flatMap(({ visibility }) => visibility ?? [])
    this.paths = tree.paths
    this.names = tree.names
    this.declarations = outline(this, tree)
    for (const declaration of this.declarations) {
      if (declaration.name === '') this.assertions.push(declaration)
      else if (this.declared.has(declaration.name)) this.repeats.push(declaration)
      else this.declared.set(declaration.name, declaration)
    }
  }

  /** The names that it uses and does not declare. Their meaning is up to the module that holds it. */
  get openNames(): ReadonlySet<string> {
    this.open ??= new Set(
      this.declarations
        .flatMap(({ mentions }) => mentions)
        .filter(({ name }) => name.depth === 0 && !this.declared.has(name.text))
        .map(({ name }) => this.paths.get(name)?.segments[0] ?? name.text),
    )
    return this.open
  }
}

function outline(unit: Unit, tree: ast.TranslationUnit): Declaration[] {
  // Locals are made in the order of the declarations that hold them.
  const locals = tree.names.filter(({ depth }) => depth > 0)
  const others = [...tree.includes, ...tree.imports, ...tree.directives, ...tree.moduleAttributes].sort(byStart)
  let [local, other, reached] = [0, 0, 0]
  return tree.declarations.map((node) => {
    const { start, end } = node
    const firstLocal = local
    while (local < locals.length && locals[local].start < end) local++
    while (other < others.length && others[other].start < start) reached = others[other++].end
    const previousEnd = reached
    reached = end
    const named = ast.namedPartOf(node)
    return {
      unit,
      start,
      end,
      name: named?.name.text ?? '',
      at: named?.at ?? start,
      previousEnd,
      kind: node.kind,
      role: roleOf(node),
      modifiers: tree.modifiers.get(node) ?? NO_MODIFIERS,
      id: node.kind === 'override' ? node.attributes.find(({ bit }) => bit === Attr.Id) : undefined,
      hasInitializer: node.kind === 'override' && node.initializer !== null,
      aliased: node.kind === 'alias' && !node.type.list ? node.type : undefined,
      mentions: identifiersIn(node),
      locals: locals.slice(firstLocal, local),
    }
  })
}

function roleOf(node: ast.Declaration): Role | undefined {
  if (node.kind === 'override') return 'override'
  if (ast.isEntryPoint(node)) return 'entry point'
  const isBound = node.kind === 'var' && node.attributes.some(({ bit }) => bit & (Attr.Group | Attr.Binding))
  return isBound ? 'resource variable' : undefined
}

/** For a text whose includes are pasted and whose conditions are applied. Throws its syntax errors. */
export function unitOf(file: SourceFile, tree: ast.TranslationUnit = parse(file.text, 'wesl')): Unit {
  if (tree.problems.length > 0) throw errorIn(file, ...blameUnfinished(file, tree))
  return new Unit(file, tree)
}

/** Nothing if the file makes sense only with its includes pasted, or not at all. */
export function parseAlone(file: SourceFile, includeCount: number, conditions: Conditions): Unit | undefined {
  let selected: SourceFile
  try {
    selected = applyConditions(file, conditions)
  } catch (thrown) {
    asProblem(thrown)
    return undefined
  }
  const tree = parse(selected.text, 'wesl')
  // Nothing may guard an include, and one inside a guarded declaration is a piece of it.
  return tree.problems.length === 0 && tree.includes.length === includeCount ? new Unit(selected, tree) : undefined
}
