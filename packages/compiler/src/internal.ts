// What the plugin loads for a target other than WGSL: the compiler without the formatter. It is no public interface.
import { compileWith, type Output } from './compile.js'
import type { CompileOptions } from './options.js'
import type { Input } from './shader.js'
import { BACKENDS } from './targets/backends.js'
import type { AnyTarget } from './targets/interface.js'

export { compileForEngine } from './engines/index.js'
export type * from './engines/interface.js'
export { type CheckOptions, checkTarget } from './portability/index.js'
export type { CheckTarget } from './schema/check-targets.js'
export { fixForwardReferences } from './targets/spirv/binary/forward-references.js'
export * from './wgsl.js'

/** Translates a shader. Throws a `ShaderError` if it is wrong, or if the target cannot express it. */
export function compile<For extends AnyTarget>(input: Input, options: CompileOptions<For>): Output<For>
export function compile(input: Input, options: CompileOptions<AnyTarget>): Output {
  return compileWith(BACKENDS, input, options)
}
