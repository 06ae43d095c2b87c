import { type Variable } from '../../ir/symbols.js'
import type { StructType } from '../../ir/types.js'
import { Char, isDigit } from '../../source-bytes.js'

export type NamingPolicy = 'readable' | 'mangled' | 'minified'

export type SymbolKind = 'type' | 'global' | 'function' | 'parameter' | 'local'

export type IsReserved = (name: string) => boolean

export interface Named {
  readonly name: string
}

/** Chooses the names in the output. The IR is never renamed; symbols are told apart by identity. */
export abstract class Namer {
  protected readonly names = new Map<Named, string>()

  /** The name of a module-scope symbol, which needs no declaration first. */
  nameOf(symbol: Named, kind: SymbolKind): string {
    return this.names.get(symbol) ?? this.declare(symbol, kind)
  }

  private declare(symbol: Named, kind: SymbolKind): string {
    const name = this.choose(symbol, kind)
    this.names.set(symbol, name)
    return name
  }

  /** The name of a variable in a function's body. */
  nameOfVariable(variable: Variable): string {
    return this.nameOf(variable, 'global')
  }

  declareLocal(variable: Variable, kind: 'local' | 'parameter'): string {
    return this.declare(variable, kind)
  }

  /** Takes a name that the target or the host fixes, before any is chosen. No other symbol gets it. */
  fix(symbol: Named, name: string): void {
    this.names.set(symbol, name)
  }

  beginFunction(): void {}
  openScope(): void {}
  closeScope(): void {}

  abstract members(struct: StructType, avoid: readonly string[]): string[]

  protected abstract choose(symbol: Named, kind: SymbolKind): string
}

/** WebGL allows 1,024 characters; a suffix must still fit. */
const LONGEST_NAME = 200

/** ASCII, with no underscore at either end and no two together: some of each target's names are reserved by shape. */
export function legalName(name: string): string {
  if (name.length <= LONGEST_NAME && isPlain(name)) return name
  const ascii = (/[^ -~]/.test(name) ? inAscii(name) : name).slice(0, LONGEST_NAME)
  const joined = ascii.match(/[a-z\d]+/gi)?.join('_') ?? ''
  return /^[a-z]/i.test(joined) ? joined : `x${joined}`
}

function isPlain(name: string): boolean {
  let previous: number = Char.Underscore
  for (let i = 0; i < name.length; i++) {
    const code = name.charCodeAt(i)
    const lower = code | Char.LowerCaseBit
    const isLetter = lower >= Char.A && lower <= Char.Z
    if (!isLetter && !(code === Char.Underscore ? previous !== code : i > 0 && isDigit(code))) return false
    previous = code
  }
  return previous !== Char.Underscore
}

const inAscii = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\0-\x7f]/gu, (character) => `_u${character.codePointAt(0)?.toString(16)}_`)

const MODULE = 0

/** The source's names, made legal and unique. A local is unique in its whole function, so it hides nothing. */
export class ReadableNamer extends Namer {
  /** Each name given so far, with the number of the function that has it, or `MODULE`. */
  private readonly owners = new Map<string, number>()
  private function = MODULE
  /** The locals of the current function that could not keep their names. Most can. */
  private readonly renamed = new Map<Variable, string>()

  /** The last suffix given to each name, so that many of one name stay linear. */
  private readonly localSuffixes = new Map<string, number>()
  private readonly globalSuffixes = new Map<string, number>()

  constructor(
    private readonly isReserved: IsReserved,
    private readonly legal: (name: string) => string = legalName,
  ) {
    super()
  }

  override fix(symbol: Named, name: string): void {
    super.fix(symbol, name)
    this.owners.set(name, MODULE)
  }

  override nameOfVariable(variable: Variable): string {
    if (variable.isGlobal) return this.nameOf(variable, 'global')
    return (this.renamed.size > 0 && this.renamed.get(variable)) || variable.name
  }

  override declareLocal(variable: Variable): string {
    const name = this.unique(variable.name, this.function, this.owners, this.localSuffixes)
    if (name !== variable.name) this.renamed.set(variable, name)
    return name
  }

  override beginFunction(): void {
    this.function++
    if (this.renamed.size === 0) return
    this.renamed.clear()
    this.localSuffixes.clear()
  }

  members(struct: StructType, avoid: readonly string[]): string[] {
    const owners = new Map<string, number>()
    const suffixes = new Map<string, number>()
    for (const name of avoid) owners.set(name, MODULE)
    return struct.members.map(({ name }) => this.unique(name, MODULE, owners, suffixes))
  }

  protected choose({ name }: Named): string {
    return this.unique(name, MODULE, this.owners, this.globalSuffixes)
  }

  private isTaken(owner: number | undefined): boolean {
    return owner === MODULE || owner === this.function
  }

  private unique(hint: string, owner: number, owners: Map<string, number>, suffixes: Map<string, number>): string {
    // A name that was given before is legal, and either taken or not reserved.
    let other = owners.get(hint)
    let name = other === undefined ? this.legal(hint) : hint
    if (name !== hint) other = owners.get(name)
    if (other === undefined ? this.isReserved(name) : this.isTaken(other)) {
      // No suffix helps a name with a reserved prefix.
      const stem = !suffixes.has(name) && this.isReserved(`${name}_1`) ? `x_${name}` : name
      let suffix = suffixes.get(stem) ?? 0
      do name = `${stem}_${++suffix}`
      while (this.isTaken(owners.get(name)))
      suffixes.set(stem, suffix)
    }
    owners.set(name, owner)
    return name
  }
}

/** Each symbol's kind and a counter. No name of the source survives, so none can clash with a keyword. */
export class MangledNamer extends Namer {
  private readonly counters = { type: 0, global: 0, function: 0, parameter: 0, local: 0, field: 0 }

  private readonly fixed = new Set<string>()

  override fix(symbol: Named, name: string): void {
    super.fix(symbol, name)
    this.fixed.add(name)
  }

  members(struct: StructType): string[] {
    return struct.members.map(() => `field${this.counters.field++}`)
  }

  protected choose(_: Named, kind: SymbolKind): string {
    let name: string
    do name = `${kind}${this.counters[kind]++}`
    while (this.fixed.has(name))
    return name
  }
}
