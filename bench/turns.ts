import { setImmediate } from 'node:timers/promises'

/** Runs once, and gives what it measured. */
export type Turn = () => number | Promise<number>

/** Milliseconds of CPU time on all threads, so the garbage collector and the JIT compiler count. */
export async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

/** The samples of each side. The order flips with each round, so that no side always inherits another's garbage. */
export async function takeTurns(rounds: number, sides: readonly Turn[]): Promise<number[][]> {
  const samples = sides.map((): number[] => [])
  const order = [...sides.keys()]
  for (let round = 0; round < rounds; round++, order.reverse())
    for (const side of order) {
      samples[side].push(await sides[side]())
      // Native and wasm objects are freed between tasks.
      await setImmediate()
    }
  return samples
}

let calls = 0

/** Text that no cache has seen. It passes through a buffer, as a file would, or it would be flattened on the clock. */
export const newText = (text: string): string => Buffer.from(`${text}\n// ${calls++}`).toString()

/** V8 puts off joining a string's pieces until it is read, so this reads the code while the clock runs. */
export function consume(code: unknown): void {
  if (typeof code === 'string') /^/.test(code)
  else if (Array.isArray(code)) code.forEach(consume)
}
