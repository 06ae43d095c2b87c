import { addName, type Name } from './names.js'

/** Resolves locals while parsing, which saves the checker and the linker a walk each. */
export class Scopes {
  private depth = 0
  /** By the id of a spelling: the innermost local that has it. */
  private readonly innermost: (Name | null)[]
  /** The spellings of the locals in scope, innermost last. */
  private readonly spellings: Name[] = []
  /** For each declaration so far, the names that it uses and that are no locals, each once. */
  readonly freeNames: Name[][] = []
  private free: Name[] = []
  /** By the id of a spelling: the index of the last declaration in which it was free. */
  private readonly lastUsers: number[]

  constructor(private readonly names: Name[]) {
    this.innermost = new Array<Name | null>(names.length).fill(null)
    this.lastUsers = new Array<number>(names.length).fill(-1)
  }

  endDeclaration(): void {
    this.freeNames.push(this.free)
    this.free = []
  }

  /** Returns the mark that `close` takes. */
  open(): number {
    this.depth++
    return this.spellings.length
  }

  close(mark: number): void {
    const { innermost, spellings } = this
    this.depth--
    for (let i = spellings.length - 1; i >= mark; i--) {
      const { id } = spellings[i]
      innermost[id] = innermost[id]?.hides ?? null
      spellings.pop()
    }
  }

  declare(spelling: Name, at: number): Name {
    if (spelling.text === '') return spelling
    const local = addName(this.names, spelling.text, this.depth, at, this.innermost[spelling.id])
    this.spellings.push(spelling)
    this.innermost[spelling.id] = local
    return local
  }

  /** The local that a spelling means here, or else the spelling itself. */
  resolve(spelling: Name): Name {
    const { id } = spelling
    const local = this.innermost[id]
    if (local) return local
    if (this.lastUsers[id] !== this.freeNames.length) this.free.push(spelling)
    this.lastUsers[id] = this.freeNames.length
    return spelling
  }
}
