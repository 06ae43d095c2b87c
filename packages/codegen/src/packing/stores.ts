import type { ScalarName, Shape } from '@polyshade/compiler'
import { type Functions, moved, offsetOf, type Place, SCALARS, START, times } from './functions.js'

// In the generated code `d` is the DataView, `o` the offset, and `w` is set if the value must be whole.

type Matrix = Extract<Shape, { kind: 'matrix' }>
type List = Extract<Shape, { kind: 'array' | 'bytes' }>

/** Statements that check the variable `value` and store it. `label` names it in an error, as a template's text. */
export function store(functions: Functions, shape: Shape, value: string, place: Place, label: string): string {
  const checked = (test: string, wanted: string, body: string): string =>
    check(functions, value, label, { test, wanted, body })
  const isObject = `typeof ${value} === "object" && ${value} !== null`
  const hasLength = (length: number): string => `${isObject} && ${value}.length === ${length}`

  switch (shape.kind) {
    case 'scalar':
      return storeNumber(functions, shape.scalar, value, offsetOf(place), label)
    case 'vector':
      return checked(
        hasLength(shape.length),
        `${shape.length} numbers`,
        storeLanes(functions, shape, value, place, label),
      )
    case 'matrix': {
      const count = shape.columns * shape.rows
      const loop = storeColumns(functions, shape, value, place, label)
      return isMat3(shape)
        ? checked(`${isObject} && (${value}.length === 9 || ${value}.length === 12)`, '9 or 12 numbers', loop)
        : checked(hasLength(count), `${count} numbers`, loop)
    }
    case 'struct': {
      const call = `${structStore(functions, shape.name)}(${value}, d, ${offsetOf(place)}, w);`
      if (label === shape.name) return checked(isObject, 'an object', call)
      // A struct's function serves every place that holds one, so the way there is added only to an error.
      const rethrow = `throw ${functions.support('$within')}(e, \`${label}\`);`
      return checked(isObject, 'an object', `try { ${call} } catch (e) { ${rethrow} }`)
    }
    default: {
      const { length } = shape
      const loop = storeElements(functions, shape, value, place, label)
      return length === undefined
        ? checked(`${isObject} && ${value}.length >= 0`, 'an array', loop)
        : checked(hasLength(length), `${length} ${length === 1 ? 'element' : 'elements'}`, loop)
    }
  }
}

interface Check {
  test: string
  /** What the error asks for. */
  wanted: string
  body: string
}

/** A value that fails the test is an error, unless it is left out and may be. */
function check(functions: Functions, value: string, label: string, { test, wanted, body }: Check): string {
  return `if (${test}) { ${body} } else if (w || ${value} !== undefined) ${functions.support('$unfit')}(${value}, \`${label}\`, "${wanted}");`
}

function storeNumber(
  functions: Functions,
  scalar: ScalarName | 'byte',
  value: string,
  offset: string,
  label: string,
): string {
  const bits = scalar === 'f16' ? `${functions.support('$toHalf')}(${value})` : value
  const accessor = scalar === 'byte' ? 'Uint8' : SCALARS[scalar].accessor
  const body = `d.set${accessor}(${offset}, ${bits}, true);`
  return check(functions, value, label, { test: `typeof ${value} === "number"`, wanted: 'a number', body })
}

/**
 * The numbers of a vector, or of a matrix's column if `first` is the variable with the index at which that starts.
 * Inline, so that each member has its own type feedback, and plain and typed arrays do not slow each other.
 */
function storeLanes(
  functions: Functions,
  { scalar, length }: { scalar: ScalarName; length: number },
  array: string,
  place: Place,
  label: string,
  first?: string,
): string {
  const lanes = times(length, (lane) => {
    const index = first ? `${first} + ${lane}` : lane
    const offset = offsetOf(moved(place, lane * SCALARS[scalar].size))
    const name = first ? `${label}[\${${index}}]` : `${label}[${index}]`
    return `y = ${array}[${index}]; ${storeNumber(functions, scalar, 'y', offset, name)}`
  })
  return `let ${lanes.join(' ')}`
}

function storeColumns(functions: Functions, matrix: Matrix, array: string, place: Place, label: string): string {
  const { scalar, columns, rows, stride } = matrix
  const [end, step] = isMat3(matrix) ? [`${array}.length`, `${array}.length / 3`] : [columns * rows, rows]
  const column = storeLanes(functions, { scalar, length: rows }, array, { base: 'p', bytes: 0 }, label, 'i')
  return `for (let i = 0, p = ${offsetOf(place)}; i < ${end}; i += ${step}, p += ${stride}) { ${column} }`
}

function storeElements(functions: Functions, shape: List, array: string, place: Place, label: string): string {
  const depth = Number(array.slice(1)) + 1
  const [i, base, element] = [`i${depth}`, `o${depth}`, `x${depth}`]
  const name = `${label}[\${${i}}]`
  const [body, stride] =
    shape.kind === 'bytes'
      ? [storeNumber(functions, 'byte', element, base, name), 1]
      : [store(functions, shape.element, element, { base, bytes: 0 }, name), shape.stride]
  return `for (let ${i} = 0, ${base} = ${offsetOf(place)}; ${i} < ${array}.length; ${i}++, ${base} += ${stride}) { const ${element} = ${array}[${i}]; ${body} }`
}

/** gl-matrix gives one as 9 numbers, and wgpu-matrix as 12, with each column padded. */
const isMat3 = ({ columns, rows }: Matrix): boolean => columns === 3 && rows === 3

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
