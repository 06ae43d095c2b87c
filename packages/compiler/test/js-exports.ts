import { compileFunction } from 'node:vm'

/** The exports of a shader's JavaScript. An `import()` would take it through the runner's loader, and keep it for ever. */
export function exportsOf(code: string) {
  const body = code
    .replace('export default function instantiate', '$$exported.default = instantiate; function instantiate')
    .replace(/^export \{ (\S+) as (\S+) \};$/gm, '$$exported.$2 = $1;')
  const exported = {}
  compileFunction(`"use strict"; ${body}`, ['$exported'])(exported)
  return exported
}
