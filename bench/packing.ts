// How fast the generated `write` is, beside `set` of webgpu-utils.
import { getHeapStatistics } from 'node:v8'
import type { StructuredView } from 'webgpu-utils'
import { mat4, vec3 } from 'wgpu-matrix'
import { importShader } from '../test/bundlers/import-shader.js'
import { medianOf, type Row, ratioOf } from './row.js'
import { takeTurns } from './turns.js'

const WARM_UP = 3
const ROUNDS = 15
const PARTICLES = 10_000
const SOURCE = `
struct Camera { view: mat4x4f, projection: mat4x4f, position: vec3f, time: f32, viewport: vec2f, near: f32, far: f32 }
struct Particle { position: vec3f, age: f32, velocity: vec3f, mass: f32, colour: vec4f }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<storage> particles: array<Particle, ${PARTICLES}>;`

interface Packer {
  size: number
  write(value: unknown, view: DataView): void
}

async function peerViews(): Promise<Record<string, StructuredView>> {
  // webgpu-utils names this class as it loads, and Node 20 lacks it. Nothing here is f16.
  if (!('Float16Array' in globalThis)) Object.assign(globalThis, { Float16Array: class extends Uint16Array {} })
  // It reads these from the page.
  Object.assign(globalThis, { GPUShaderStage: { VERTEX: 1, FRAGMENT: 2, COMPUTE: 4 } })
  const { makeShaderDataDefinitions, makeStructuredView } = await import('webgpu-utils')
  const { uniforms, storages } = makeShaderDataDefinitions(SOURCE)
  return { camera: makeStructuredView(uniforms.camera), particles: makeStructuredView(storages.particles) }
}

const cameraAt = (time: number): unknown => ({
  view: mat4.lookAt([time, 2, 3], [0, 0, 0], [0, 1, 0]),
  projection: mat4.perspective(1, 1.5, 0.1, 100),
  position: vec3.create(time, 2, 3),
  time,
  viewport: [1920, 1080],
  near: 0.1,
  far: 100,
})

const particlesAt = (time: number): unknown =>
  Array.from({ length: PARTICLES }, (_, i) => ({
    position: [Math.sin(i), Math.cos(i), time],
    age: i / 7,
    velocity: [i / 3, 0.5, -time],
    mass: 1 + i / 9,
    colour: [0.25, 0.5, i / PARTICLES, 1],
  }))

/** Nanoseconds of CPU time for each call. The values alternate, so that no store can be left out. */
function turn(write: (value: unknown) => void, values: readonly unknown[], calls: number): number {
  const before = process.cpuUsage()
  for (let i = 0; i < calls; i++) write(values[i & 1])
  const { user, system } = process.cpuUsage(before)
  return (1000 * (user + system)) / calls
}

/** How much the heap grows with each call. A collection can only hide growth, so this takes the middle of many tries. */
function allocation(write: (value: unknown) => void, values: readonly unknown[], calls: number): number {
  const growth = (count: number): number => {
    const before = getHeapStatistics().used_heap_size
    turn(write, values, count)
    return getHeapStatistics().used_heap_size - before
  }
  const median = (count: number): number => medianOf(Array.from({ length: ROUNDS }, () => growth(count)))
  return Math.max(median(calls) - median(0), 0) / calls
}

async function compare(
  name: string,
  packer: Packer,
  peer: StructuredView,
  valueAt: (time: number) => unknown,
  calls: number,
): Promise<Row> {
  const values = [valueAt(0.5), valueAt(1.5)]
  const view = new DataView(new ArrayBuffer(packer.size))
  const writers = [(value: unknown) => packer.write(value, view), (value: unknown) => peer.set(value)]
  const sides = writers.map((write) => () => turn(write, values, calls))
  await takeTurns(WARM_UP, sides)
  const [ours, theirs] = await takeTurns(ROUNDS, sides)
  if (!Buffer.from(view.buffer).equals(Buffer.from(peer.arrayBuffer))) throw new Error(`the bytes of ${name} differ`)
  const allocated = allocation(writers[0], values, Math.ceil(calls / 40))
  return {
    measure: `\`write\` of ${name}`,
    beside: 'webgpu-utils',
    figure: ratioOf(theirs, ours),
    unit: 'x as fast',
    detail: `${medianOf(ours).toFixed(0)} and ${medianOf(theirs).toFixed(0)} ns; ours allocates ${allocated.toFixed(0)} bytes`,
  }
}

export async function measure(): Promise<Row[]> {
  const [packers, views] = [await importShader<Packer>(SOURCE), await peerViews()]
  return [
    await compare('a camera', packers.Camera, views.camera, cameraAt, 200_000),
    await compare('10,000 particles', packers.particles, views.particles, particlesAt, 40),
  ]
}
