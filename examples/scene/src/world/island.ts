import { vec3 } from 'wgpu-matrix'
import type { Column } from '../shaders/columns.wgsl?variants'
import { hash, noise } from './noise.js'

const REACH = 30

const PEAKS = [
  { x: 2, z: -1, height: 10, width: 3.8 },
  { x: -3, z: 0, height: 3, width: 5.5 },
  { x: 9, z: 3, height: 3.8, width: 3.2 },
  { x: -13, z: -9, height: 5.5, width: 2.5 },
  { x: 17, z: -11, height: 4, width: 2.2 },
  { x: -8, z: 9, height: 1.7, width: 2.4 },
]

/** From the shore to the summit. */
const TINTS = [
  [0.03, 0.1, 0.14],
  [0.1, 0.3, 0.32],
  [0.8, 0.52, 0.3],
  [0.72, 0.24, 0.13],
  [0.9, 0.76, 0.62],
]

/** The grid's second axis is slanted, so that its cells are hexagons. */
const centreOf = (q: number, r: number): [number, number] => [q + r / 2, (r * Math.sqrt(3)) / 2]

function heightOf(q: number, r: number): number {
  const [x, z] = centreOf(q, r)
  let land = 0
  for (const peak of PEAKS) land += peak.height * Math.exp(-((Math.hypot(x - peak.x, z - peak.z) / peak.width) ** 2))
  return land * (0.65 + 0.5 * noise(x * 0.45, z * 0.45) + 0.16 * hash(q, r)) + 0.6 * hash(r, q) - 0.68
}

function tintAt(height: number): Float32Array {
  const at = Math.min(Math.sqrt(height / 10), 0.999) * (TINTS.length - 1)
  return vec3.lerp(TINTS[Math.floor(at)], TINTS[Math.floor(at) + 1], at % 1)
}

function columnAt(q: number, r: number): Column[] {
  const height = heightOf(q, r)
  if (height < 0.08) return []
  const [x, z] = centreOf(q, r)
  const ground = (heightOf(q + 1, r) + heightOf(q - 1, r + 1) + heightOf(q, r - 1)) / 3
  const glow = height < 2.5 && hash(q + 50, r) > 0.955 ? 1 : 0
  const tint = vec3.scale(tintAt(height), 0.8 + 0.3 * hash(q, r + 50))
  return [{ top: [x, height + glow * 0.4, z], glow, tint, ground }]
}

const steps = Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH)

/** A column for each cell that rises above the sea. */
export const island: Column[] = steps.flatMap((q) => steps.flatMap((r) => columnAt(q, r)))
