import { errorIn } from '../../diagnostics/diagnostic.js'
import { problem, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import type { Import, Modifiers, Wildcard } from '../../syntax/ast.js'
import { segmentsOf } from '../files.js'
import type { Found } from './packages.js'
import type { Declaration, Unit } from './unit.js'

/** One mention of a module-scope or predeclared name. */
export interface Reference extends Span {
  /** As written, which may be a path. */
  readonly text: string
  /** Nothing for a predeclared or unknown name. */
  readonly item: Item | undefined
}

/** A stretch of one of the texts of a link. */
export interface Site {
  readonly file: SourceFile
  readonly span: Span
}

/** A declaration, in one of the modules that hold it. */
export interface Target {
  readonly module: Module
  readonly declaration: Declaration
}

/** A declaration that a link has reached, with its names bound in one module. */
export interface Item extends Target {
  /** The place in the shader's own text that first led to it. */
  readonly cause: Site
  readonly references: Reference[]
  /** What the linked text calls it. */
  name: string
}

interface InUnit {
  readonly unit: Unit
  /** Those of its statement. */
  readonly modifiers: Modifiers
}

export interface UnitImport extends Import, InUnit {}
export interface UnitWildcard extends Wildcard, InUnit {}

/** A file and those that it includes, which share one scope. */
export class Module {
  readonly items = new Map<Declaration, Item>()
  readonly imports = new Map<string, UnitImport>()
  /** Those of its imports that are `public`. */
  readonly reexports = new Map<string, UnitImport>()
  readonly wildcards: UnitWildcard[] = []
  /** Imports that give one name to two paths, which is an error unless both lead to one declaration. */
  readonly rivals: [UnitImport, UnitImport][] = []
  /** Its table of names is not copied, since it may be a library that many modules include. */
  private readonly largest: Unit
  private readonly others = new Map<string, Declaration>()
  /** A second declaration of a name, which is an error only if the name is used. */
  private readonly repeats = new Map<string, Declaration>()

  constructor(
    readonly found: Found,
    /** Each after those that it includes. */
    readonly units: readonly Unit[],
  ) {
    this.largest = units.reduce((a, b) => (b.declared.size > a.declared.size ? b : a))
    for (const unit of units) {
      for (const declaration of unit.repeats.toReversed()) this.repeats.set(declaration.name, declaration)
      if (unit === this.largest) continue
      for (const [name, declaration] of unit.declared)
        (this.declarationOf(name) ? this.repeats : this.others).set(name, declaration)
    }
    for (const unit of units) {
      for (const modifiers of unit.imports) {
        for (const imported of modifiers.imports) this.addImport({ ...imported, unit, modifiers })
        for (const wildcard of modifiers.wildcards) this.wildcards.push({ ...wildcard, unit, modifiers })
      }
    }
  }

  get isWildcardable(): boolean {
    return this.units.some(({ moduleAttributes }) => moduleAttributes.some(({ name }) => name === 'wildcardable'))
  }

  declarationOf(name: string): Declaration | undefined {
    return this.largest.declared.get(name) ?? this.others.get(name)
  }

  declaredNames(): string[] {
    return [...this.largest.declared.keys(), ...this.others.keys()]
  }

  requireUnique({ name }: Declaration): void {
    const [one, other] = [this.declarationOf(name), this.repeats.get(name)]
    if (!one || !other) return
    const [first, second] = [one, other].sort((a, b) => this.units.indexOf(a.unit) - this.units.indexOf(b.unit))
    const clash = problem(second.at, 'duplicate-name', name).note('first declared here', first.at, first.unit.file)
    throw errorIn(second.unit.file, clash)
  }

  /** Whether all that a unit of both modules uses, at any depth, means the same in each. */
  bindsAlike(other: Module, unit: Unit): boolean {
    const units = new Set([unit])
    const [ours, theirs] = [this.wildcards, other.wildcards]
    const hasOtherWildcards = ours.length !== theirs.length || ours.some(({ unit }, i) => unit !== theirs[i].unit)
    if (hasOtherWildcards || (ours.length > 0 && this.found.package !== other.found.package)) return false
    for (const { openNames, imports, paths } of units) {
      if (imports.length + paths.size > 0 && this.found.package !== other.found.package) return false
      for (const name of openNames) {
        const declaration = this.declarationOf(name)
        if (declaration !== other.declarationOf(name)) return false
        if (declaration) units.add(declaration.unit)
        const imported = this.imports.get(name)?.unit
        if (imported !== other.imports.get(name)?.unit) return false
        if (imported) units.add(imported)
      }
    }
    return true
  }

  private addImport(imported: UnitImport): void {
    const { alias, unit } = imported
    const declared = this.declarationOf(alias)
    const first = this.imports.get(alias) ?? imported
    if (declared) {
      const clash = problem(declared.at, 'duplicate-name', alias).note('imported here', imported, unit.file)
      throw errorIn(declared.unit.file, clash)
    }
    if (first !== imported && meaningOf(first) !== meaningOf(imported)) this.rivals.push([first, imported])
    this.imports.set(alias, first)
    if (imported.modifiers.visibility) this.reexports.set(alias, imported)
  }
}

/** Included files may repeat an import. `super` counts from the folder of each. */
function meaningOf({ path, start, unit }: UnitImport): string {
  const folder = path[0] === 'super' ? segmentsOf(unit.file.origin(start).file.filename).slice(0, -1) : []
  return [...folder, ...path].join('/')
}

/** Modules that include one file share its declarations. A failure to find one is the same as nothing. */
export function isSame(first: Target | Error, second: Target | Error): boolean {
  if (first instanceof Error || second instanceof Error) return false
  const [a, b] = [first.declaration, second.declaration]
  const [one, other] = [a.unit.file.origin(a.at), b.unit.file.origin(b.at)]
  return one.file === other.file && one.start === other.start
}
