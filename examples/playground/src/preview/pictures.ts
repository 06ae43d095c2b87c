// What the preview binds to a texture. Each picture is a function of a place, from 0 at the top left to 1.

export type Colour = [red: number, green: number, blue: number]

export type PictureName = 'hills' | 'grid' | 'noise'

const mix = (a: Colour, b: Colour, share: number): Colour => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
]

const ramp = (from: number, to: number, value: number): number => Math.min(Math.max((value - from) / (to - from), 0), 1)

/** From 0 to 1, with no pattern in `seed`. */
function random(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x45d9f3b)
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b)
  return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32
}

/** About a texel and a half, so that edges are smooth. */
const EDGE = 0.003

/** From far to near. */
const RIDGES: { top: number; waves: number; colour: Colour }[] = [
  { top: 0.53, waves: 9, colour: [0.78, 0.42, 0.5] },
  { top: 0.63, waves: 7, colour: [0.5, 0.27, 0.5] },
  { top: 0.75, waves: 6, colour: [0.26, 0.18, 0.42] },
  { top: 0.88, waves: 4, colour: [0.1, 0.1, 0.26] },
]

function hills(u: number, v: number): Colour {
  const fromSun = Math.hypot(2 * (u - 0.66), v - 0.36)
  let colour = mix(mix([0.16, 0.22, 0.55], [0.85, 0.45, 0.55], ramp(0, 0.36, v)), [1, 0.76, 0.45], ramp(0.25, 0.56, v))
  colour = mix(colour, [1, 0.85, 0.6], 0.8 * Math.exp(-5 * fromSun))
  colour = mix(colour, [1, 0.97, 0.85], ramp(EDGE, -EDGE, fromSun - 0.13))
  for (const { top, waves, colour: ground } of RIDGES) {
    const x = waves * (u + 2 * top)
    const below = v - top - 0.05 * Math.sin(x) - 0.022 * Math.sin(2.3 * x) - 0.007 * Math.sin(6.1 * x)
    if (below > -EDGE)
      colour = mix(colour, mix(ground, [0.95, 0.6, 0.55], 0.25 * ramp(0, 0.5, below)), ramp(-EDGE, EDGE, below))
  }
  return colour
}

/** 16 squares by 8. Red rises to the right, and green downwards. */
function grid(u: number, v: number): Colour {
  const [column, row] = [Math.floor(16 * u), Math.floor(8 * v)]
  return [column / 15, row / 7, (column + row) % 2]
}

function noise(u: number, v: number): Colour {
  const seed = 3 * (Math.floor(1024 * v) * 1024 + Math.floor(1024 * u))
  return [random(seed), random(seed + 1), random(seed + 2)]
}

export const PICTURES: Record<PictureName, (u: number, v: number) => Colour> = { hills, grid, noise }

export const pictureFor = (variable: string): PictureName =>
  /noise/i.test(variable) ? 'noise' : /grid|checker/i.test(variable) ? 'grid' : 'hills'
