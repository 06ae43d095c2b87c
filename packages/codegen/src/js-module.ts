// Adds to the module that the compiler's `js` target writes. Its lines stay where they are, so its map still holds.
import type { OutputEntryPoint, Reflection } from '@polyshade/compiler'
import { packingCode } from './packing/code.js'

/** The compiler writes each export in one of these two ways, on a line that no WGSL maps to. */
const DEFAULT_EXPORT = /^export default (?=function instantiate\()/m
const NAMED_EXPORT = /^export \{ (\S+) as (\S+) \};$/gm

export function exportsOfJs(code: string): [name: string, local: string][] {
  const named = Array.from(code.matchAll(NAMED_EXPORT), ([, local, name]): [string, string] => [name, local])
  return [['default', 'instantiate'], ...named]
}

/** What `?js` gives, but for `onUpdate`, as a file that needs no bundler. */
export function standaloneJs(
  code: string,
  entryPoints: readonly OutputEntryPoint[],
  reflection: Reflection,
  format: 'module' | 'commonjs',
): string {
  const { functions, exports } = packingCode(reflection)
  const values = [['entryPoints', JSON.stringify(entryPoints)], ['reflection', JSON.stringify(reflection)], ...exports]
  const added = values.map(([name, value]) => `const $$${name} = ${value};\nexport { $$${name} as ${name} };\n`)
  const whole = `${code}\n${functions && `${functions}\n`}${added.join('')}`
  return format === 'module' ? whole : asCommonJs(whole)
}

/** As Babel and TypeScript would write it, so that their `import` finds the default export. */
function asCommonJs(code: string): string {
  const body = code
    .replace(DEFAULT_EXPORT, '')
    .replace(NAMED_EXPORT, (_, local: string, name: string) => `exports.${name} = ${local};`)
  return `"use strict"; ${body}exports.default = instantiate;\nObject.defineProperty(exports, "__esModule", { value: true });\n`
}
