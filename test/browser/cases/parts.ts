// What the render cases are made of.
import type { Breakage, RenderCase, Sources } from '../render-case.js'
import type { PassSpec, TextureSpec } from '../scene.js'

/** One anticlockwise triangle over the whole target. `uv` starts at the top left. */
export const cover = (depth = '0.5'): string => `
struct Point { @builtin(position) position: vec4f, @location(0) uv: vec2f }
@vertex fn place(@builtin(vertex_index) i: u32) -> Point {
  let corner = vec2f(vec2u(i & 1, i >> 1)) * 4 - 1;
  let uv = corner * vec2f(0.5, -0.5) + 0.5;
  return Point(vec4f(corner, ${depth}, 1), uv);
}`

/** A shader that covers the target. The body sees `in`, `uv`, and `pixel`, the whole coordinates. */
export const painting = (body: string, declarations = '', vertex = cover()): string => `${declarations}${vertex}
@fragment fn paint(in: Point) -> @location(0) vec4f {
  let uv = in.uv;
  let pixel = vec2u(uv * vec2f(16, 12));
  ${body}
}`

/** Declares the resources at bindings 0, 1 and so on. */
export const resources = (...declarations: string[]): string =>
  declarations.map((declaration, i) => `@group(0) @binding(${i}) ${declaration};\n`).join('')

export const onePass = (
  id: string,
  pass: PassSpec & Sources,
  broken: Breakage,
  textures?: RenderCase['textures'],
): RenderCase => ({ id, passes: [pass], broken, textures })

export const TARGET: TextureSpec = { format: 'rgba8unorm' }
export const DEPTH: TextureSpec = { format: 'depth32float' }

/** Bytes with no two neighbours alike. */
export const noise = (count: number, seed = 1): number[] =>
  Array.from({ length: count }, (_, i) => Math.imul((i + seed) ** 2 + i, 0x9e3779b1) >>> 24)

/** The words of as many floats between 0 and 1. */
export const floats = (count: number, seed = 1): number[] => [
  ...new Uint32Array(Float32Array.from(noise(count, seed), (byte) => byte / 255).buffer),
]
