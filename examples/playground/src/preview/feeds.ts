import type { ReflectedBinding, Reflection, Shape } from 'polyshade/compiler'

export type Quantity = 'time' | 'resolution' | 'pointer'

/** A part of a uniform buffer. One with no quantity stays zero. */
export interface Feed {
  /** As the shader spells it, such as `frame.time`. */
  path: string
  offset: number
  quantity?: Quantity
}

const QUANTITIES: { quantity: Quantity; names: RegExp; lengths: number[] }[] = [
  { quantity: 'time', names: /^(?:[iu]_?)?time$/i, lengths: [1] },
  { quantity: 'resolution', names: /^(?:[iu]_?)?resolution$/i, lengths: [2, 3, 4] },
  { quantity: 'pointer', names: /^(?:[iu]_?)?(?:pointer|mouse)$/i, lengths: [2, 3, 4] },
]

/** Finds the time, the resolution and the pointer by name and type, in the buffer itself or among its members. */
export function feedsOf({ name, shape }: ReflectedBinding, { structs }: Reflection): Feed[] {
  const struct = shape?.kind === 'struct' ? structs.find((each) => each.name === shape.name) : undefined
  return (
    struct?.members.map((member) => ({
      path: `${name}.${member.name}`,
      offset: member.offset,
      quantity: quantityOf(member.name, member.shape),
    })) ?? [{ path: name, offset: 0, quantity: quantityOf(name, shape) }]
  )
}

function quantityOf(name: string, shape: Shape | undefined): Quantity | undefined {
  if ((shape?.kind !== 'scalar' && shape?.kind !== 'vector') || shape.scalar !== 'f32') return undefined
  const length = shape.kind === 'vector' ? shape.length : 1
  return QUANTITIES.find(({ names, lengths }) => names.test(name) && lengths.includes(length))?.quantity
}

export function fedBytes(size: number, feeds: Feed[], values: Record<Quantity, number[]>): ArrayBuffer {
  const bytes = new ArrayBuffer(size)
  for (const { offset, quantity } of feeds)
    if (quantity) new Float32Array(bytes, offset, values[quantity].length).set(values[quantity])
  return bytes
}
