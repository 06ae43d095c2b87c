import type { ScalarName, Shape } from '@polyshade/compiler'
import { type Functions, moved, offsetOf, type Place, SCALARS, START, times } from './functions.js'

// In the generated code `d` is the DataView, `o` the offset, and `w` is set if the value must be whole.

type Matrix = Extract<Shape, { kind: 'matrix' }>

/** Statements that check the variable `value` and store it. `label` names it in an error, as a template's text. */
export function store(functions: Functions, shape: Shape, value: string, place: Place, label: string): string {
  const checked = (test: string, wanted: string, body: string): string =>
    `if (${test}) { ${body} } else if (w || ${value} !== undefined) ${functions.support('$unfit')}(${value}, \`${label}\`, "${wanted}");`
  const hasLength = (length: number): string => `${value} != null && ${value}.length === ${length}`

  switch (shape.kind) {
    case 'scalar':
      return checked(`typeof ${value} === "number"`, 'a number', storeScalar(functions, shape.scalar, value, place))
    case 'vector': {
      // Inline, so that each member has its own type feedback, and plain and typed arrays do not slow each other.
      const { scalar, length } = shape
      const stores = times(length, (i) =>
        storeScalar(functions, scalar, `${value}[${i}]`, moved(place, i * SCALARS[scalar].size)),
      )
      return checked(hasLength(length), `${length} numbers`, stores.join(' '))
    }
    case 'matrix': {
      const { columns, rows } = shape
      const call = `${matrixStore(functions, shape)}(${value}, d, ${offsetOf(place)});`
      return isMat3(shape)
        ? checked(`${hasLength(9)} || ${hasLength(12)}`, '9 or 12 numbers', call)
        : checked(hasLength(columns * rows), `${columns * rows} numbers`, call)
    }
    case 'struct': {
      const call = `${structStore(functions, shape.name)}(${value}, d, ${offsetOf(place)}, w);`
      return checked(`typeof ${value} === "object" && ${value}`, 'an object', call)
    }
    default: {
      const { length } = shape
      const loop = storeElements(functions, shape, value, place, label)
      return length === undefined
        ? checked(`${value} != null && ${value}.length >= 0`, 'an array', loop)
        : checked(hasLength(length), `${length} ${length === 1 ? 'element' : 'elements'}`, loop)
    }
  }
}

function storeScalar(functions: Functions, scalar: ScalarName, value: string, place: Place): string {
  const bits = scalar === 'f16' ? `${functions.support('$toHalf')}(${value})` : value
  return `d.set${SCALARS[scalar].accessor}(${offsetOf(place)}, ${bits}, true);`
}

function storeElements(
  functions: Functions,
  shape: Extract<Shape, { kind: 'array' | 'bytes' }>,
  array: string,
  place: Place,
  label: string,
): string {
  const depth = Number(array.slice(1)) + 1
  const [i, base, element] = [`i${depth}`, `o${depth}`, `x${depth}`]
  if (shape.kind === 'bytes') return `for (let i = 0; i < ${array}.length; i++) d.setUint8(o + i, ${array}[i]);`
  const body = store(functions, shape.element, element, { base, bytes: 0 }, `${label}[\${${i}}]`)
  return `for (let ${i} = 0, ${base} = ${offsetOf(place)}; ${i} < ${array}.length; ${i}++, ${base} += ${shape.stride}) { const ${element} = ${array}[${i}]; ${body} }`
}

/** gl-matrix gives one as 9 numbers, and wgpu-matrix as 12, with each column padded. */
const isMat3 = ({ columns, rows }: Matrix): boolean => columns === 3 && rows === 3

function matrixStore(functions: Functions, matrix: Matrix): string {
  const { scalar, columns, rows, stride } = matrix
  return functions.declare(`$storeMat${columns}x${rows}${scalar}`, () => {
    const stores = times(columns * rows, (i) => {
      const [column, row] = [Math.floor(i / rows), i % rows]
      const index = isMat3(matrix) && column > 0 ? `${column} * s + ${row}` : i
      return storeScalar(functions, scalar, `x[${index}]`, moved(START, column * stride + row * SCALARS[scalar].size))
    })
    return `(x, d, o) {\n  ${isMat3(matrix) ? 'const s = x.length === 9 ? 3 : 4; ' : ''}${stores.join(' ')}\n}`
  })
}

function structStore(functions: Functions, name: string): string {
  return functions.declare(`$store$${name}`, () => {
    const members = functions.struct(name).members.map((member) => {
      // Every object inherits such a name as `toString`, which must not count as given.
      const inherited = member.name in {} ? ' if (typeof x === "function") x = undefined;' : ''
      const stored = store(functions, member.shape, 'x', moved(START, member.offset), `${name}.${member.name}`)
      return `  x = v.${member.name};${inherited} ${stored}\n`
    })
    return `(v, d, o, w) {\n  let x;\n${members.join('')}}`
  })
}
