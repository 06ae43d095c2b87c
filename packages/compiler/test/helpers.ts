import { compile, ShaderError, validate } from '../src/index.js'

export const TARGETS = ['msl', 'hlsl', 'glsl']

/** A compute shader around a body, with a buffer `out` to make values matter. */
export const kernel = (body, declarations = '') =>
  `${declarations}\n@group(0) @binding(0) var<storage, read_write> out: array<i32, 8>;\n@compute @workgroup_size(1) fn main() { ${body} }`

export const codeOf = (source, target, options = {}) => compile(source, { target, ...options }).code

export const codesOf = (source, options) => validate(source, options).map(({ code }) => code)

/** The first diagnostic that `run` throws. */
export function failure(run) {
  try {
    run()
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown.diagnostics[0]
    throw thrown
  }
  throw new Error('nothing was thrown')
}
