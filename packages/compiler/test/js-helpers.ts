import { compile } from '../src/index.js'
import { exportsOf } from './js-exports.js'

export const load = (source, options = {}) =>
  exportsOf(compile(source, { target: 'js', filename: 'sim.wgsl', ...options }).code)

export const OUT = '@group(0) @binding(0) var<storage, read_write> out: array<u32>;'

/** Dispatches `main`, and gives the words of `out`. */
export function run(source, length, { workgroups = 1, overrides, ...options } = {}) {
  const out = new Uint32Array(length)
  load(source, options).default({ bindings: { out }, overrides }).dispatch('main', workgroups)
  return [...out]
}

export const group = (size, body, declarations = '') => `${declarations} ${OUT}
@compute @workgroup_size(${size})
fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
${body}
}`
