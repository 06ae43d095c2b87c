import type { Vertex } from '../shaders/columns.wgsl?variants'

const RADIUS = 0.55
const BEVEL = 0.05
/** Longer than any column. The shaders cut it off at the sea. */
const LENGTH = 100

/** The triangles of one of the six sides, with its bevel and its slice of the top. */
function side(index: number): Vertex[] {
  const around = (step: number, radius: number, y: number): [number, number, number] => {
    const angle = ((index + step) * Math.PI) / 3
    return [Math.sin(angle) * radius, y, Math.cos(angle) * radius]
  }
  const [up, out] = [around(0, 0, 1), around(0.5, 1, 0)]
  const edge = (radius: number, y: number, normal: Vertex['normal']): Vertex[] =>
    [0, 1].map((step) => ({ position: around(step, radius, y), normal }))
  const band = ([a, b]: Vertex[], [c, d]: Vertex[]): Vertex[] => [a, c, d, a, d, b]

  const rim = edge(RADIUS - BEVEL, 0, up)
  const shoulder = edge(RADIUS, -BEVEL, out)
  const foot = edge(RADIUS, -LENGTH, out)
  return [{ position: [0, 0, 0], normal: up }, ...rim, ...band(rim, shoulder), ...band(shoulder, foot)]
}

/** A hexagonal prism, as a list of triangles. */
export const prism: Vertex[] = [0, 1, 2, 3, 4, 5].flatMap(side)
