import { compileFunction } from 'node:vm'
import { reflect } from '../../compiler/src/index.js'
import { packingCode } from '../src/packing/code.js'

/** The packers of a shader, as its module would export them. */
export function packersOf(source) {
  const { functions, exports } = packingCode(reflect(source))
  const members = [...exports].map(([name, code]) => `${name}: ${code}`)
  return compileFunction(`"use strict";\n${functions}\nreturn { ${members.join(',\n')} }`)()
}
