import { problem, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { type Declaration, type Identifier, isEntryPoint, type TranslationUnit } from '../../syntax/ast.js'
import type { Name } from '../../syntax/names.js'
import { segmentsOf } from '../files.js'
import type { Found } from './packages.js'
import type { Import } from './parse-import.js'
import type { WeslTokens } from './parse-module.js'

/** One mention of a module-scope or predeclared name. */
export interface Reference extends Span {
  /** As written, which may be a path. */
  readonly text: string
  /** Nothing for a predeclared or unknown name. */
  readonly item: Item | undefined
}

/** A module-scope declaration. It keeps no syntax tree, so that those of a thousand files need not outlive their parsing. */
export class Item implements Span {
  /** Filled in once the item is known to be used. */
  readonly references: Reference[] = []
  readonly start: number
  readonly end: number
  /** Where its name stands. */
  readonly at: number
  readonly isAssertion: boolean
  readonly isKnownToHost: boolean
  /** Empty for a `const_assert`. */
  readonly declaredName: string
  /** What the linked text calls it. */
  name: string
  /** Another declaration of the same name in the same module. */
  twin: Item | undefined = undefined

  constructor(
    readonly module: Module,
    node: Declaration,
    readonly mentions: readonly Identifier[],
    readonly locals: readonly Name[],
  ) {
    this.start = node.start
    this.end = node.end
    this.at = node.kind === 'assert' ? node.start : node.at
    this.isAssertion = node.kind === 'assert'
    this.isKnownToHost = node.kind === 'override' || isEntryPoint(node)
    this.name = this.declaredName = node.kind === 'assert' ? '' : node.name.text
  }
}

/** Shared by the modules that import nothing, which are most. */
const EMPTY: ReadonlyMap<never, never> = new Map<never, never>()

/** A parsed file, with its includes pasted and its conditions applied. */
export class Module {
  readonly items: Item[]
  readonly declared = new Map<string, Item>()
  readonly imports: ReadonlyMap<string, Import>
  readonly statements: WeslTokens['statements']
  readonly paths: WeslTokens['paths']
  readonly directives: readonly Span[]

  constructor(
    readonly found: Found,
    readonly file: SourceFile,
    { statements, imports, paths }: WeslTokens,
    unit: TranslationUnit,
  ) {
    this.directives = unit.directives
    this.statements = statements
    this.paths = paths.size > 0 ? paths : EMPTY
    // Locals are made in the order of the declarations that hold them.
    const locals = unit.names.filter(({ depth }) => depth > 0)
    let next = 0
    this.items = unit.declarations.map((node, index) => {
      const first = next
      while (next < locals.length && locals[next].start < node.end) next++
      return new Item(this, node, unit.mentions[index], locals.slice(first, next))
    })
    for (const item of this.items) this.declare(item)
    this.imports = imports.length > 0 ? this.byAlias(imports) : EMPTY
  }

  private declare(item: Item): void {
    if (item.isAssertion) return
    const first = this.declared.get(item.declaredName)
    if (first) first.twin ??= item
    else this.declared.set(item.declaredName, item)
  }

  private byAlias(imports: readonly Import[]): Map<string, Import> {
    const known = new Map<string, Import>()
    for (const imported of imports) {
      const { alias } = imported
      const declared = this.declared.get(alias)
      if (declared) throw problem(declared.at, 'duplicate-name', alias).note('imported here', imported)
      const first = known.get(alias) ?? imported
      if (this.meaningOf(first) !== this.meaningOf(imported))
        throw problem(imported, 'duplicate-name', alias).note('imported here', first)
      known.set(alias, first)
    }
    return known
  }

  /** Included files may repeat an import. `super` counts from the folder of each. */
  private meaningOf({ path, start }: Import): string {
    const folder = path[0] === 'super' ? segmentsOf(this.file.origin(start).file.filename).slice(0, -1) : []
    return [...folder, ...path].join('/')
  }
}
