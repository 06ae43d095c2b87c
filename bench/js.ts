// How fast the JavaScript target runs a kernel, beside the same one written by hand and wgsl_reflect's interpreter.
import { getHeapStatistics } from 'node:v8'
import { compile } from '../test/built.js'
import { KERNELS, type Kernel } from './kernels.js'
import { medianOf, type Row, ratioOf } from './row.js'
import { cpuTime, takeTurns } from './turns.js'

// Its main file does not load in Node, and this one has no declarations.
const PEER = 'wgsl_reflect/wgsl_reflect.module.js'
const { WgslExec, WgslParser }: Interpreter = await import(PEER)

const WARM_UP = 5
const ROUNDS = 15
const INTERPRETED_ROUNDS = 3

interface Interpreter {
  readonly WgslParser: { Parse(source: string): unknown }
  readonly WgslExec: new (tree: unknown) => { dispatchWorkgroups(name: string, count: number, groups: object): void }
}

interface Prepared {
  readonly input: Float32Array | Uint32Array
  readonly output: Float32Array | Uint32Array
  run(workgroups?: number): void
}

async function prepared(kernel: Kernel, count: number): Promise<Prepared> {
  const { code } = compile(kernel.source(count), { target: 'js' })
  const { default: instantiate } = await import(`data:text/javascript,${encodeURIComponent(code)}`)
  const input = kernel.input(count)
  const output = input.slice().fill(0)
  const shader = instantiate({ bindings: { input, output } })
  return { input, output, run: (workgroups = count / kernel.workgroupSize) => shader.dispatch('main', workgroups) }
}

const timesOf = ([ours, theirs]: number[][], digits: number): string =>
  `${medianOf(ours).toFixed(digits)} and ${medianOf(theirs).toFixed(1)} ms`

async function besideHand(kernel: Kernel): Promise<Row> {
  const [count] = kernel.counts
  const { input, output, run } = await prepared(kernel, count)
  const expected = output.slice()
  const sides = [() => cpuTime(run), () => cpuTime(() => kernel.byHand(input, expected, count))]
  await takeTurns(WARM_UP, sides)
  const times = await takeTurns(ROUNDS, sides)
  if (!output.every((value, i) => value === expected[i])) throw new Error(`the results of ${kernel.name} differ`)
  return {
    measure: `JavaScript target: ${kernel.name}`,
    beside: 'the same by hand',
    figure: ratioOf(times[0], times[1]),
    unit: 'x the time',
    target: { atMost: kernel.limit },
    detail: timesOf(times, 1),
  }
}

/** On a small input. Our side runs many times in each turn, since once is too short for the clock. */
async function besideInterpreter(kernel: Kernel): Promise<Row> {
  const REPEATS = 500
  const [, count] = kernel.counts
  const { input, output, run } = await prepared(kernel, count)
  const interpreter = new WgslExec(WgslParser.Parse(kernel.source(count)))
  const groups = { 0: { 0: input, 1: output.slice() } }
  const repeated = (): void => {
    for (let i = 0; i < REPEATS; i++) run()
  }
  const sides = [
    async () => (await cpuTime(repeated)) / REPEATS,
    () => cpuTime(() => interpreter.dispatchWorkgroups('main', count / kernel.workgroupSize, groups)),
  ]
  await takeTurns(1, sides)
  const times = await takeTurns(INTERPRETED_ROUNDS, sides)
  return {
    measure: `JavaScript target: ${kernel.name}`,
    beside: '`WgslExec`',
    figure: ratioOf(times[1], times[0]),
    unit: 'x as fast',
    target: { atLeast: 100 },
    detail: timesOf(times, 3),
  }
}

/** A collection can only hide growth, so this takes the middle of many tries. */
async function growth(kernel: Kernel): Promise<Row> {
  const [count] = kernel.counts
  const { run } = await prepared(kernel, count)
  const used = (): number => getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers
  const grownBy = (workgroups: number): number =>
    medianOf(
      Array.from({ length: ROUNDS }, () => {
        const before = used()
        run(workgroups)
        return used() - before
      }),
    )
  const many = count / kernel.workgroupSize
  grownBy(many)
  return {
    measure: `JavaScript target: memory for each further workgroup of ${kernel.name}`,
    figure: Math.max(grownBy(many) - grownBy(1), 0) / (many - 1),
    unit: 'bytes',
    target: { atMost: 1 },
    detail: `${many} workgroups beside 1`,
  }
}

export async function measure(): Promise<Row[]> {
  const rows: Row[] = []
  for (const compare of [besideHand, besideInterpreter]) for (const kernel of KERNELS) rows.push(await compare(kernel))
  return [...rows, await growth(KERNELS[KERNELS.length - 1])]
}
