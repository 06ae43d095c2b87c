// What the playground shows a binary and a buffer with. It brings none of the compiler with it.
export { disassemble } from './disassemble.js'
export { fromHalf, spellFloat, toHalf } from './floats.js'
