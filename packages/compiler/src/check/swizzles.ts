/** By character: its lane, plus 4 for `rgba`; or -1. */
const LETTERS = Int8Array.from({ length: 128 }, (_, code) => 'xyzwrgba'.indexOf(String.fromCharCode(code)))

/** By a leading 1 and two bits for each lane. Every use of a swizzle shares one list. */
const LANES = new Array<readonly number[] | undefined>(512)

/** The lanes that a swizzle names, if a vector of `count` components has them. */
export function parseSwizzle(text: string, count: number): readonly number[] | undefined {
  if (text.length === 0 || text.length > 4) return undefined
  let key = 1
  let family = 0
  for (let i = 0; i < text.length; i++) {
    const code = LETTERS[text.charCodeAt(i)] ?? -1
    if (code < 0 || (code & 3) >= count || (i > 0 && code >> 2 !== family)) return undefined
    family = code >> 2
    key = (key << 2) | (code & 3)
  }
  return LANES[key] ?? learn(key)
}

function learn(key: number): readonly number[] {
  const lanes: number[] = []
  for (let rest = key; rest > 1; rest >>= 2) lanes.unshift(rest & 3)
  LANES[key] = lanes
  return lanes
}
