// Reaching definitions over the control-flow graph: which writes are dead, and which reads see only one write.

import { required } from '../invariant.js'
import type { Variable } from '../ir/symbols.js'
import type { Access, BasicBlock, ControlFlowGraph } from './control-flow-graph.js'

/** Steps allowed for each block and access. Past them the answer is "unknown", which keeps a huge function linear. */
const STEPS_EACH = 64

/** Finds the writes that reach a read, by searching backwards from it. Its notes stand on the blocks, which saves a map for each variable. */
class ReachingWrites {
  private budget: number
  private variable: Variable | null = null
  private search = 0

  constructor(private readonly graph: ControlFlowGraph) {
    this.budget = STEPS_EACH * graph.size
  }

  /** Turns to the variable that has these accesses. */
  follow(accesses: readonly Access[]): void {
    this.variable = accesses[0].variable
    for (let i = 0; i < accesses.length; i++) if (accesses[i].writes) accesses[i].block.lastWrite = accesses[i]
    this.restart()
  }

  restart(): void {
    this.search = ++this.graph.searches
  }

  /** The writes that reach a block's start, apart from those met since `restart`. Null if it gave up, or met more than `most`. */
  into(block: BasicBlock, most: number): Access[] | null {
    const found: Access[] = []
    for (const pending = [block]; pending.length > 0; ) {
      const { predecessors } = required(pending.pop())
      for (let i = 0; i < predecessors.length; i++) {
        const before = predecessors[i]
        if (--this.budget < 0) return null
        if (before.lastSearch === this.search) continue
        before.lastSearch = this.search
        if (before.lastWrite?.variable !== this.variable) pending.push(before)
        else if (found.push(before.lastWrite) > most) return null
      }
    }
    return found
  }
}

/** The writes whose value nothing reads. It looks at the variables that `isWanted`. */
export function deadWrites(
  graph: ControlFlowGraph,
  isWanted: (accesses: readonly Access[]) => boolean = () => true,
): Access[] {
  const reaching = new ReachingWrites(graph)
  const dead: Access[] = []
  for (const accesses of graph.accesses.values()) {
    if (!isWanted(accesses) || !markLive(accesses, reaching)) continue
    for (let i = 0; i < accesses.length; i++) if (accesses[i].writes && !accesses[i].isLive) dead.push(accesses[i])
  }
  return dead
}

/** False if the search gave up. */
function markLive(accesses: readonly Access[], reaching: ReachingWrites): boolean {
  reaching.follow(accesses)
  let last: Access | undefined
  for (let i = 0; i < accesses.length; i++) {
    const access = accesses[i]
    if (access.reads && last?.block === access.block) last.isLive = true
    else if (access.reads) {
      const writes = reaching.into(access.block, accesses.length)
      if (!writes) return false
      for (let j = 0; j < writes.length; j++) writes[j].isLive = true
    }
    if (access.writes) last = access
  }
  return true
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
    let last: Access | undefined
    for (let i = 0; i < accesses.length; i++) {
      const access = accesses[i]
      if (access.writes) last = access
      else if (last?.block === access.block) sole.set(access.node, last)
      else {
        reaching.restart()
        const writes = reaching.into(access.block, 1)
        if (writes) sole.set(access.node, writes[0])
      }
    }
  }
  return sole
}
