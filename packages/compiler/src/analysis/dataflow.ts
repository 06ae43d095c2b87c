import type { Access, BasicBlock, ControlFlowGraph } from './control-flow-graph.js'

/** Steps allowed for each block and access. Past them the answer is "unknown", which keeps a huge function linear. */
const STEPS_EACH = 64

/** Finds the writes that reach a read, by searching backwards from it. */
class ReachingWrites {
  /** By block: the last search that passed its end. */
  private readonly searched: Int32Array
  private search = 0
  private budget: number
  private lastWrites = new Map<BasicBlock, Access>()

  constructor({ blocks, accesses }: ControlFlowGraph) {
    this.searched = new Int32Array(blocks.length)
    this.budget = STEPS_EACH * [...accesses.values()].reduce((sum, list) => sum + list.length, blocks.length)
  }

  /** Turns to the variable that has these accesses. */
  follow(accesses: readonly Access[]): void {
    this.lastWrites = new Map()
    for (const access of accesses) if (access.writes) this.lastWrites.set(access.block, access)
    this.restart()
  }

  restart(): void {
    this.search++
  }

  /** Visits the writes that reach a block's start, apart from those met since `restart`. False if it gave up, or `visit` did. */
  into(block: BasicBlock, visit: (write: Access) => boolean): boolean {
    for (const pending = [block]; pending.length > 0; ) {
      for (const before of (pending.pop() as BasicBlock).predecessors) {
        if (--this.budget < 0) return false
        if (this.searched[before.id] === this.search) continue
        this.searched[before.id] = this.search
        const write = this.lastWrites.get(before)
        if (!write) pending.push(before)
        else if (!visit(write)) return false
      }
    }
    return true
  }
}

/** Calls `visit` with each read, and the write before it in its own block if there is one. */
function forEachRead(accesses: readonly Access[], visit: (read: Access, write: Access | undefined) => void): void {
  let last: Access | undefined
  for (const access of accesses) {
    if (access.reads) visit(access, last?.block === access.block ? last : undefined)
    if (access.writes) last = access
  }
}

/** The writes whose value nothing reads. It looks at the variables that `isWanted`. */
export function deadWrites(
  graph: ControlFlowGraph,
  isWanted: (accesses: readonly Access[]) => boolean = () => true,
): Access[] {
  const reaching = new ReachingWrites(graph)
  const dead: Access[] = []
  const live = new Set<Access>()
  for (const accesses of graph.accesses.values()) {
    if (!isWanted(accesses)) continue
    let isComplete = true
    reaching.follow(accesses)
    forEachRead(accesses, (read, write) => {
      if (write) live.add(write)
      else isComplete &&= reaching.into(read.block, (found) => Boolean(live.add(found)))
    })
    if (isComplete) for (const access of accesses) if (access.writes && !live.has(access)) dead.push(access)
  }
  return dead
}

/** For each read that only one write can reach, that write. It looks at the variables that `isWanted`. */
export function soleWrites(
  graph: ControlFlowGraph,
  isWanted: (accesses: readonly Access[]) => boolean,
): Map<Access['node'], Access> {
  const reaching = new ReachingWrites(graph)
  const sole = new Map<Access['node'], Access>()
  for (const accesses of graph.accesses.values()) {
    if (!isWanted(accesses)) continue
    reaching.follow(accesses)
    forEachRead(accesses, (read, write) => {
      if (read.writes) return
      const found = write ? [write] : []
      reaching.restart()
      if (write || reaching.into(read.block, (other) => found.push(other) === 1)) sole.set(read.node, found[0])
    })
  }
  return sole
}
