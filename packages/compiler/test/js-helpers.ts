import { runInThisContext } from 'node:vm'
import { compile } from '../src/index.js'

/** The exports of a shader's JavaScript. Vitest would take an `import()` through its own slow pipeline. */
export function load(source, options = {}) {
  const { code } = compile(source, { target: 'js', filename: 'sim.wgsl', ...options })
  const body = code
    .replace('export default function instantiate', 'exported.default = instantiate; function instantiate')
    .replace(/^export \{ (\S+) as (\S+) \};$/gm, 'exported.$2 = $1;')
  const exported = {}
  runInThisContext(`(exported) => { "use strict"; ${body} }`)(exported)
  return exported
}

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
