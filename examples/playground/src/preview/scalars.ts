import { fromHalf, toHalf } from '@polyshade/language/spirv'
import type { ScalarName } from 'polyshade/compiler'

/** How one number of a buffer, or one channel of a texel, lies in bytes. */
export interface Scalar {
  size: number
  get(view: DataView, at: number): number
  set(view: DataView, at: number, value: number): void
}

const native = (name: `${'Int' | 'Uint'}${8 | 16 | 32}` | 'Float32', size: number): Scalar => {
  const [get, set] = [DataView.prototype[`get${name}`], DataView.prototype[`set${name}`]]
  return {
    size,
    get: (view, at) => get.call(view, at, true),
    set: (view, at, value) => set.call(view, at, value, true),
  }
}

export const SCALARS: Record<ScalarName | `${'i' | 'u'}${8 | 16}`, Scalar> = {
  i8: native('Int8', 1),
  u8: native('Uint8', 1),
  i16: native('Int16', 2),
  u16: native('Uint16', 2),
  i32: native('Int32', 4),
  u32: native('Uint32', 4),
  f32: native('Float32', 4),
  f16: {
    size: 2,
    get: (view, at) => fromHalf(view.getUint16(at, true)),
    set: (view, at, value) => view.setUint16(at, toHalf(value), true),
  },
}
