import { type CompileOptions, compile, ShaderError } from '@polyshade/compiler/wgsl'

/** The compiler checks its options first, and on this text it goes no further than the parser. */
const NOT_A_SHADER = '}'

/** What the compiler has against these options, if anything. It alone lists the targets, versions and codes. */
export function faultInOptions(options: { [Name in keyof CompileOptions]?: unknown }): string | undefined {
  const { target = 'wgsl' } = options
  try {
    compile(NOT_A_SHADER, { ...options, target } as CompileOptions<'wgsl'>)
  } catch (thrown) {
    if (thrown instanceof TypeError) return thrown.message
    if (!(thrown instanceof ShaderError)) throw thrown
  }
  return undefined
}
