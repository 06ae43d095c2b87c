import type { Variable } from '../../ir/symbols.js'

/** A value, or a point of control flow. It is uniform if all that it depends on is. */
export class Node {
  /** For a search: its number, and the node that it came from. */
  visit = 0
  from: Node | null = null
  /** The parameter whose value or contents it is, or -1. */
  parameter = -1

  constructor(
    readonly dependsOn: Node[] = [],
    /** What a message says of it, if it is worth a step in the chain. */
    readonly step: { readonly at: number; readonly describe: () => string } | null = null,
    /** Non-uniform in itself. */
    readonly varies = false,
  ) {}
}

/** Null stands for what is always uniform, which saves a node for most expressions. */
export type Dependency = Node | null

export function both(a: Dependency, b: Dependency): Dependency {
  return a === null || a === b ? b : b === null ? a : new Node([a, b])
}

export function parameterNode(index: number): Node {
  const node = new Node()
  node.parameter = index
  return node
}

export const varying = (at: number, describe: () => string): Node => new Node([], { at, describe }, true)

/** Searches one function's graph. A node is visited once, until `restart`. */
export class Search {
  private number = 1

  restart(): void {
    this.number++
  }

  /** Visits what `start` depends on, nearest first. Returns the first node that varies, and all that were new. */
  from(start: Dependency): { readonly source: Node | undefined; readonly found: readonly Node[] } {
    const { number } = this
    const found = start === null || start.visit === number ? [] : [start]
    let source: Node | undefined
    if (start && found.length > 0) {
      start.visit = number
      start.from = null
    }
    for (let i = 0; i < found.length; i++) {
      const node = found[i]
      if (node.varies) source ??= node
      for (let j = 0; j < node.dependsOn.length; j++) {
        const next = node.dependsOn[j]
        if (next.visit === number) continue
        next.visit = number
        next.from = node
        found.push(next)
      }
    }
    return { source, found }
  }
}

interface Change {
  readonly variable: Variable
  readonly previous: Dependency
}

/** What each function-scope variable holds. Changes are logged, so that a branch costs only what it assigns. */
export class Contents {
  readonly log: Change[] = []
  private readonly held = new Map<Variable, Dependency>()

  get(variable: Variable): Dependency {
    return this.held.get(variable) ?? null
  }

  set(variable: Variable, value: Dependency): void {
    this.log.push({ variable, previous: this.get(variable) })
    this.held.set(variable, value)
  }

  /** Goes back to when the log had this length. */
  rewind(mark: number): void {
    const originals = new Map<Variable, Dependency>()
    for (let i = this.log.length - 1; i >= mark; i--) originals.set(this.log[i].variable, this.log[i].previous)
    for (const [variable, value] of originals) if (this.get(variable) !== value) this.set(variable, value)
  }
}

/** A place where paths meet: after a branch, or where `break` or `continue` leads. */
export class JoinPoint {
  private readonly merged = new Map<Variable, Node>()
  private readonly start: number
  private seen: number
  private isReached = false

  constructor(private readonly contents: Contents) {
    this.start = this.seen = contents.log.length
  }

  /** Adds the current path. Only what changed since the last one needs a look. */
  arrive(): void {
    const { contents, merged } = this
    for (; this.seen < contents.log.length; this.seen++) {
      const { variable, previous } = contents.log[this.seen]
      const node = merged.get(variable) ?? new Node(this.isReached && previous ? [previous] : [])
      const value = contents.get(variable)
      if (value && node.dependsOn.at(-1) !== value) node.dependsOn.push(value)
      merged.set(variable, node)
    }
    this.isReached = true
  }

  /** Goes on from here. */
  resume(): void {
    this.contents.rewind(this.start)
    for (const [variable, node] of this.merged) this.contents.set(variable, node)
  }
}
