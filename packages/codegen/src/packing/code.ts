import { Functions, START } from './functions.js'
import { load } from './loads.js'
import { isRepeatable, type Packable, type Packer, packersOf } from './packers.js'
import { store } from './stores.js'

export interface PackingCode {
  /** Function declarations. Each name starts with a dollar sign. */
  functions: string
  /** By export name, an object literal that calls those functions. */
  exports: Map<string, string>
}

/** All that the code takes from the global scope. */
export const PACKING_GLOBALS = 'Array, ArrayBuffer, DataView, Math, RangeError, TypeError, Uint8Array'

/**
 * JavaScript that packs each struct and each other buffer binding. Evaluating it has no effect, so it shakes out.
 * It keeps to ES2015, since it may join a bundle after the syntax has been lowered.
 */
export function packingCode(reflection: Packable, packers = packersOf(reflection)): PackingCode {
  const functions = new Functions(reflection.structs)
  const exports = new Map(packers.map((packer) => [packer.exportName, packerCode(functions, packer)]))
  return { functions: functions.toString(), exports }
}

function packerCode(functions: Functions, packer: Packer): string {
  const { name, shape, size, tail, vertexBuffer } = packer
  const put = functions.declare(`$put$${name}`, () => `(x, d, o, w) { ${store(functions, shape, 'x', START, name)} }`)
  const view = functions.support('$view')
  const sizeWith = (count: string): string => (tail ? `${tail.offset} + ${count} * ${tail.stride}` : `${size}`)
  const given = `(x${tail?.member ? ` && x.${tail.member} && x.${tail.member}` : ' && x'}.length || 0)`
  // Less than the binding's minimum could not be bound, so that is the least to allocate.
  const allocation = (count: string): string => (tail ? `Math.max(${size}, ${sizeWith(count)})` : `${size}`)
  const room = roomCheck(functions, packer)
  const count = tail
    ? `if (n == null) n = Math.max(Math.floor((d.byteLength - o - ${tail.offset}) / ${tail.stride}), 0); `
    : ''

  const members = [
    `size: ${size}`,
    ...(tail ? [`stride: ${tail.stride}`, `sizeFor: (n) => ${allocation('n')}`] : []),
    ...(vertexBuffer ? [`vertexBuffer: ${JSON.stringify(vertexBuffer)}`] : []),
    `pack(x) { const b = new ArrayBuffer(${allocation(given)}); ${put}(x, new DataView(b), 0, true); return b; }`,
    ...(isRepeatable(packer)
      ? [`packArray: (x) => ${functions.support('$packArray')}(x, ${size}, ${put}, "${name}")`]
      : []),
    `write(x, b, o = 0) { const d = ${view}(b); ${room}(d, o, ${sizeWith(given)}); ${put}(x, d, o, x === undefined); }`,
    `unpack(b, o = 0, n) { const d = ${view}(b); ${count}${room}(d, o, ${sizeWith('n')}); return ${load(functions, shape, START)}; }`,
  ]
  return `{\n  ${members.join(',\n  ')}\n}`
}

function roomCheck(functions: Functions, { name, shape, tail }: Packer): string {
  const members = shape.kind === 'struct' ? functions.struct(name).members : []
  const ends = members.map((member) =>
    member.name === tail?.member ? member.name : `${member.name} ${member.offset + member.size}`,
  )
  const refusal = `${functions.support('$noRoom')}(d, o, size, "${name}", "${ends.join()}")`
  return functions.declare(
    `$room$${name}`,
    () => `(d, o, size) { if (!(o >= 0 && o % 1 === 0 && o + size <= d.byteLength)) ${refusal}; }`,
  )
}
