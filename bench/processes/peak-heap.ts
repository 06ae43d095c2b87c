// The most megabytes that a process holds while it imports the compiler and compiles one shader.
import { readFileSync } from 'node:fs'
import type { CompileOptions } from '@polyshade/compiler'
import { heapUse } from '../heap-use.js'
import { loadPolyshade } from '../translators/polyshade.js'

export interface Request {
  readonly text: string
  readonly options: CompileOptions
}

const { text, options }: Request = JSON.parse(readFileSync(0, 'utf8'))
const { peak } = await heapUse(async () => (await loadPolyshade()).compile(text, options))
console.log(String(peak / 1e6))
