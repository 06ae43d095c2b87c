// How fast WebGL2 runs a kernel that writes its own element, beside WebGPU in the same page and on the same driver.
import { withKernelPage } from '../test/browser/kernels/open-page.js'
import { webGl2Program } from '../test/browser/kernels/programs.js'
import { medianOf, type Row, ratioOf } from './row.js'

const SIDE = 1024
const COUNT = SIDE * SIDE
const ROUNDS = 5
const DISPATCHES = 4

/** Their numbers stay whole and small, so that both APIs must give the same bits. */
const KERNELS = [
  {
    name: 'a float',
    element: 'f32',
    bytes: 4,
    size: '64',
    workgroups: [COUNT / 64, 1],
    body: 'items[id.x] = 500 - items[id.x];',
  },
  {
    name: 'a float at `y * w + x`',
    element: 'f32',
    bytes: 4,
    size: '8, 8',
    workgroups: [SIDE / 8, SIDE / 8],
    body: 'let i = id.y * groups.x * 8 + id.x; items[i] = 500 - items[i];',
  },
  {
    name: 'a particle of 32 bytes',
    element: 'Particle',
    bytes: 32,
    size: '64',
    workgroups: [COUNT / 64, 1],
    body: 'var item = items[id.x]; item.velocity.y -= 1; item.position += item.velocity; items[id.x] = item;',
  },
]

export const measure = (): Promise<Row[]> =>
  withKernelPage(async (page) => {
    const rows: Row[] = []
    for (const { name, element, bytes, size, workgroups, body } of KERNELS) {
      const wgsl = `struct Particle { position: vec4f, velocity: vec4f }
        @group(0) @binding(0) var<storage, read_write> items: array<${element}>;
        @compute @workgroup_size(${size})
        fn step(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) { ${body} }`
      const glsl = webGl2Program(wgsl)
      const race = { wgsl, glsl, bytes: bytes * COUNT, workgroups, rounds: ROUNDS, dispatches: DISPATCHES }
      const [ours, theirs] = await page.evaluate((given) => kernelPage.race(given), race)
      rows.push({
        measure: `WebGL2: a million invocations that each update ${name}`,
        beside: 'WebGPU',
        figure: ratioOf(ours, theirs),
        unit: 'x the time',
        target: { atMost: 2 },
        detail: `${medianOf(ours).toFixed(1)} and ${medianOf(theirs).toFixed(1)} ms`,
      })
    }
    return rows
  })
