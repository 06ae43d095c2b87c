import { type Problem, problem } from '../diagnostics/problem.js'
import { ListBuilder, NONE } from '../lists.js'
import type { Identifier } from './ast.js'
import { addName, type Name } from './names.js'

/** Resolves locals while parsing, which saves the checker and the dependency sort a walk each. */
export class Scopes {
  private depth = 0
  /** The locals in scope, innermost last: each one's spelling, and the local that had it before. */
  private readonly spellings: Name[] = NONE.slice()
  private readonly shadowed: (Name | null)[] = NONE.slice()
  private count = 0
  protected readonly mentions = new ListBuilder<Identifier>()
  private declaration = 0

  constructor(
    private readonly names: Name[],
    private readonly problems: Problem[],
  ) {}

  /** Returns the mark that `close` takes. */
  open(): number {
    this.depth++
    return this.count
  }

  close(mark: number): void {
    this.depth--
    for (let i = this.count - 1; i >= mark; i--) this.spellings[i].innermost = this.shadowed[i]
    this.count = mark
  }

  declare(spelling: Name, at: number): Name {
    const outer = spelling.innermost
    if (outer !== null && outer.depth === this.depth)
      this.problems.push(problem(at, 'duplicate-name', spelling.text).note('first declared here', outer.start))
    this.spellings[this.count] = spelling
    this.shadowed[this.count++] = outer
    spelling.innermost = addName(this.names, spelling.text, this.depth, at)
    return spelling.innermost
  }

  mention(identifier: Identifier): void {
    const { name } = identifier
    if (name.depth > 0 || name.lastUser === this.declaration) return
    name.lastUser = this.declaration
    this.mentions.add(identifier)
  }

  /** Ends a module-scope declaration, and returns what it mentioned. */
  takeMentions(): readonly Identifier[] {
    this.declaration++
    return this.mentions.take(0)
  }
}
