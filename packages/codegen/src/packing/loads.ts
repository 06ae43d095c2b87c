import type { ScalarName, Shape } from '@polyshade/compiler'
import { type Functions, moved, offsetOf, type Place, SCALARS, START, times } from './functions.js'

// In the generated code `d` is the DataView, `o` the offset, and `n` the length of a runtime-sized array.

/** An expression for the value at a place. */
export function load(functions: Functions, shape: Shape, place: Place): string {
  const call = (name: string, value: () => string): string =>
    `${functions.declare(name, () => `(d, o, n) { return ${value()}; }`)}(d, ${offsetOf(place)}, n)`
  const numbers = (scalar: ScalarName, columns: number, rows: number, stride: number): string => {
    const at = (i: number): Place => moved(START, Math.floor(i / rows) * stride + (i % rows) * SCALARS[scalar].size)
    return `[${times(columns * rows, (i) => loadScalar(functions, scalar, at(i))).join(', ')}]`
  }

  switch (shape.kind) {
    case 'scalar':
      return loadScalar(functions, shape.scalar, place)
    case 'vector':
      return call(`$loadVec${shape.length}${shape.scalar}`, () => numbers(shape.scalar, 1, shape.length, 0))
    case 'matrix': {
      const { scalar, columns, rows, stride } = shape
      return call(`$loadMat${columns}x${rows}${scalar}`, () => numbers(scalar, columns, rows, stride))
    }
    case 'struct':
      return call(`$load$${shape.name}`, () => {
        const { members } = functions.struct(shape.name)
        const fields = members.map(
          ({ name, shape, offset }) => `${name}: ${load(functions, shape, moved(START, offset))}`,
        )
        return `{ ${fields.join(', ')} }`
      })
    case 'array': {
      const list = functions.support('$list')
      return `${list}(${offsetOf(place)}, ${shape.length ?? 'n'}, ${shape.stride}, (o) => ${load(functions, shape.element, START)})`
    }
    case 'bytes':
      return `new Uint8Array(d.buffer, d.byteOffset + o, ${shape.length ?? 'n'}).slice()`
  }
}

function loadScalar(functions: Functions, scalar: ScalarName, place: Place): string {
  const bits = `d.get${SCALARS[scalar].accessor}(${offsetOf(place)}, true)`
  return scalar === 'f16' ? `${functions.support('$fromHalf')}(${bits})` : bits
}
