// The part of index.ts that takes WGSL to WGSL, for those who would rather not load the other targets.
import { compileWith, type Output } from './compile.js'
import type { CompileOptions } from './options.js'
import type { Input } from './shader.js'

export { validate } from './compile.js'
export { formatDiagnostic, ShaderError } from './diagnostics/diagnostic.js'
export type * from './index.js'
export { link } from './link/index.js'
export { reflect } from './reflection/index.js'
export { analyze } from './shader.js'
export { sourceMapOf } from './targets/shared/source-map.js'

/** Checks a shader, and gives it back as WGSL. Throws a `ShaderError` if it is wrong. */
export function compile(input: Input, options: CompileOptions<'wgsl'>): Output<'wgsl'>
export function compile(input: Input, options: CompileOptions): Output {
  return compileWith(refuse, input, options)
}

function refuse(target: string): never {
  throw new TypeError(`this 'compile' has only the wgsl target; for ${target}, import that of the whole compiler`)
}
