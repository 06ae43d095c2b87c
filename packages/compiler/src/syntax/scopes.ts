import { type Problem, problem } from '../diagnostics/problem.js'
import type { Identifier } from './ast.js'
import { Name } from './names.js'

/** Resolves locals while parsing, which saves the checker and the dependency sort a walk each. */
export class Scopes {
  private depth = 0
  /** Pairs of a spelling and the meaning that it had before a local took it. */
  private readonly shadowed: Name[] = []
  protected mentions: Identifier[] = []
  private declaration = 0

  constructor(
    private readonly names: Name[],
    private readonly problems: Problem[],
  ) {}

  /** Returns the mark that `close` takes. */
  open(): number {
    this.depth++
    return this.shadowed.length
  }

  close(mark: number): void {
    this.depth--
    while (this.shadowed.length > mark) {
      const outer = this.shadowed.pop() as Name
      ;(this.shadowed.pop() as Name).innermost = outer
    }
  }

  declare(spelling: Name, at: number): Name {
    const outer = spelling.innermost
    if (outer.depth === this.depth)
      this.problems.push(problem(at, 'duplicate-name', spelling.text).note('first declared here', outer.start))
    const local = new Name(this.names.length, spelling.text, spelling.token, this.depth, at)
    this.names.push(local)
    this.shadowed.push(spelling, outer)
    spelling.innermost = local
    return local
  }

  mention(identifier: Identifier): void {
    const { name } = identifier
    if (name.depth > 0 || name.lastUser === this.declaration) return
    name.lastUser = this.declaration
    this.mentions.push(identifier)
  }

  /** Ends a module-scope declaration, and returns what it mentioned. */
  takeMentions(): Identifier[] {
    const { mentions } = this
    this.mentions = []
    this.declaration++
    return mentions
  }
}
