import { errorIn } from '../../diagnostics/diagnostic.js'
import { problem, type Span } from '../../diagnostics/problem.js'
import type { Import } from '../../syntax/ast.js'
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

/** A declaration that a link has reached, with its names bound in one module. */
export interface Item {
  readonly module: Module
  readonly declaration: Declaration
  readonly references: Reference[]
  /** What the linked text calls it. */
  name: string
}

export interface UnitImport extends Import {
  readonly unit: Unit
}

/** A file and those that it includes, which share one scope. */
export class Module {
  readonly items = new Map<Declaration, Item>()
  readonly imports = new Map<string, UnitImport>()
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
    for (const unit of units)
      for (const { imports } of unit.imports) for (const imported of imports) this.addImport({ ...imported, unit })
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
    if (first !== imported && meaningOf(first) !== meaningOf(imported))
      throw errorIn(unit.file, problem(imported, 'duplicate-name', alias).note('imported here', first, first.unit.file))
    this.imports.set(alias, first)
  }
}

/** Included files may repeat an import. `super` counts from the folder of each. */
function meaningOf({ path, start, unit }: UnitImport): string {
  const folder = path[0] === 'super' ? segmentsOf(unit.file.origin(start).file.filename).slice(0, -1) : []
  return [...folder, ...path].join('/')
}
