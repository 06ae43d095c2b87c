// Our SPIR-V on lavapipe with its guards on, beside Tint's for the same kernel, through Dawn on the same driver.
import { openDawn } from '../test/oracles/dawn.js'
import { lavapipe, openVulkan } from '../test/oracles/drivers.js'
import type { Answer } from '../test/oracles/job.js'
import { type Scene, sceneOf } from '../test/oracles/scene.js'
import { KERNELS, type Kernel } from './kernels.js'
import { medianOf, type Row, ratioOf } from './row.js'
import { loadPolyshade } from './translators/polyshade.js'
import { takeTurns } from './turns.js'

const ROUNDS = 9
/** Far longer than the jitter of what is subtracted. */
const DISPATCH_MS = 300

interface Side {
  readonly run: (scene: Scene) => Promise<Answer>
  readonly shader: string | Uint32Array
}

/** No kernel reads its `y`, so each layer of workgroups does the same work again. */
async function dispatch({ run, shader }: Side, kernel: Kernel, layers: number): Promise<[ms: number, Float32Array]> {
  const [count] = kernel.counts
  const input = kernel.input(count)
  const buffers = [input, new Uint8Array(input.byteLength)].map((bytes, binding) => ({ binding, bytes }))
  const scene = sceneOf({ shader, workgroups: [count / kernel.workgroupSize, layers], buffers })
  const start = performance.now()
  const answer = await run(scene)
  const time = performance.now() - start
  if (!answer.ok) throw new Error(`${kernel.name}: ${answer.error}`)
  const { buffer } = answer.buffers[1]
  return [time, Float32Array.from(input instanceof Float32Array ? new Float32Array(buffer) : new Uint32Array(buffer))]
}

/** One layer more is run alone and subtracted, which leaves out compiling and copying. */
async function timeOfLayer(side: Side, kernel: Kernel, layers: number): Promise<number> {
  const [once] = await dispatch(side, kernel, 1)
  const [often] = await dispatch(side, kernel, 1 + layers)
  return (often - once) / layers
}

async function rowOf(kernel: Kernel, sides: readonly [ours: Side, theirs: Side]): Promise<Row> {
  const [[, ours], [, theirs]] = [await dispatch(sides[0], kernel, 1), await dispatch(sides[1], kernel, 1)]
  if (!ours.every((value, i) => Math.abs(value - theirs[i]) <= 1e-4 * Math.max(1, Math.abs(value))))
    throw new Error(`${kernel.name}: the two sides disagree`)
  let layers = 4
  while (layers * (await timeOfLayer(sides[1], kernel, layers)) < DISPATCH_MS) layers *= 2
  const times = await takeTurns(
    ROUNDS,
    sides.map((side) => () => timeOfLayer(side, kernel, layers)),
  )
  return {
    measure: `Running our SPIR-V: ${kernel.name}`,
    beside: "Tint's, through Dawn",
    figure: ratioOf(times[0], times[1]),
    unit: 'x the time',
    target: { atMost: 1.1 },
    detail: `${times.map((each) => medianOf(each).toFixed(1)).join(' and ')} ms`,
  }
}

export async function measure(): Promise<Row[]> {
  const { compile } = await loadPolyshade()
  // The judges turn LLVM's optimiser off, which no user does.
  const env = { ...lavapipe().env, GALLIVM_PERF: '' }
  const [vulkan, dawn] = [openVulkan(env), openDawn(env)]
  const rows: Row[] = []
  for (const kernel of KERNELS) {
    const source = kernel.source(kernel.counts[0])
    const { code } = compile(source, { target: 'spirv' })
    rows.push(
      await rowOf(kernel, [
        { run: vulkan, shader: code },
        { run: dawn, shader: source },
      ]),
    )
  }
  return rows
}
