// How fast WebGL2 runs a kernel that writes its own element, beside WebGPU in the same page and on the same driver.
import { withKernelPage } from '../test/browser/kernels/open-page.js'
import { webGl2Program } from '../test/browser/kernels/programs.js'
import { medianOf, type Row, ratioOf } from './row.js'

const SIDE = 1024
const COUNT = SIDE * SIDE
const ROUNDS = 5
const DISPATCHES = 4

interface Kernel {
  name: string
  element: string
  declarations?: string
  /** Of an element. */
  bytes: number
  size: string
  workgroups: number[]
  body: string
}

const WHOLE = 'var item = items[id.x]; item.velocity.y -= 1; item.position += item.velocity; items[id.x] = item;'

const particle = (bytes: number, members: string, body: string, manner = ''): Kernel => ({
  name: `a particle of ${bytes} bytes${manner}`,
  element: 'Particle',
  declarations: `struct Particle { ${members} }`,
  bytes,
  size: '64',
  workgroups: [COUNT / 64, 1],
  body,
})

/** Their numbers stay whole and small, so that both APIs must give the same bits. */
const KERNELS: Kernel[] = [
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
  particle(16, 'position: vec2f, velocity: vec2f', WHOLE),
  particle(32, 'position: vec4f, velocity: vec4f', WHOLE),
  particle(
    32,
    'position: vec3f, velocity: vec3f',
    'if id.x >= arrayLength(&items) { return; } items[id.x].velocity.y -= 1; items[id.x].position += items[id.x].velocity;',
    ', one `vec3f` at a time',
  ),
  particle(48, 'position: vec4f, velocity: vec4f, colour: vec4f', WHOLE),
  particle(64, 'position: vec4f, velocity: vec4f, colour: vec4f, spin: vec4f', WHOLE),
]

export const measure = (): Promise<Row[]> =>
  withKernelPage(async (page) => {
    const rows: Row[] = []
    for (const { name, element, declarations = '', bytes, size, workgroups, body } of KERNELS) {
      const wgsl = `${declarations}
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
