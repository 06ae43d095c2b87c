// In a new process, half the CPU time goes to V8's optimiser, which inlines each function into many callers and compiles
// it again in each. It leaves alone a function of over 460 bytes of bytecode, so those of middling size are filled up
// with code that never runs. On Node 20 and 22 that takes a quarter off the first 500 KB, and costs 2 to 5% when warm.
import { parseSync } from 'rolldown/utils'

/** In syntax nodes. Smaller functions are worth inlining, and larger ones are past the limit already. */
const [SMALLEST, LARGEST] = [50, 250]
/** Rough bytes of bytecode: those that are wanted beyond an empty pattern's, and those of a node and of a hole. */
const [WANTED, NODE_BYTES, HOLE_BYTES] = [380, 1.5, 26]

/** No source is denser in bytecode than a hole in a pattern. V8 would drop the branch of `if (false)`. */
const fillingFor = (nodes: number): string =>
  `if(0>1)[${','.repeat(Math.ceil((WANTED - NODE_BYTES * nodes) / HOLE_BYTES))}]=0;`

interface Node {
  readonly type: string
  readonly start: number
  readonly body?: Node
}

export function withLessInlining(code: string): string {
  const fillings: { at: number; text: string }[] = []

  /** Counts the nodes, without those inside an inner function. */
  function measure(part: unknown): number {
    if (typeof part !== 'object' || part === null) return 0
    const { type, body } = part as Partial<Node>
    const nodes = Object.values(part).reduce((sum: number, child) => sum + measure(child), type ? 1 : 0)
    if (!type?.includes('Function')) return nodes
    if (body?.type === 'BlockStatement' && nodes >= SMALLEST && nodes < LARGEST)
      fillings.push({ at: body.start + 1, text: fillingFor(nodes) })
    return 1
  }

  measure(parseSync('bundle.js', code).program)
  fillings.sort((a, b) => a.at - b.at)
  const pieces = fillings.map(({ at, text }, i) => code.slice(fillings[i - 1]?.at ?? 0, at) + text)
  return pieces.join('') + code.slice(fillings.at(-1)?.at ?? 0)
}
