/** A string literal that is safe in a line comment too. */
export const quoted = (text: string): string =>
  JSON.stringify(text).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)

export const unionOf = (types: readonly string[]): string => types.join(' | ') || 'never'

const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`)

export const block = (head: string, lines: readonly string[], [open, close] = ['{', '}']): string[] =>
  lines.length === 0 ? [`${head} ${open}${close}`] : [`${head} ${open}`, ...indented(lines), close]

/** An object that leaves out such a member as `toString` still inherits one. */
export const optional = (name: string, type: string): string =>
  `${name}?: ${type}${name in {} ? ` | {}['${name}']` : ''}`

export function docOf({ comment }: { comment?: string }): string[] {
  const lines = comment?.replaceAll('*/', '*\\/').split('\n') ?? []
  if (lines.length <= 1) return lines.map((line) => `/** ${line} */`)
  return ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */']
}

/** The words that WGSL allows as names, and TypeScript does not for a constant or an interface. */
// biome-ignore format: a list
const RESERVED = new Set([
  'any', 'arguments', 'bigint', 'boolean', 'eval', 'function', 'globalThis', 'in', 'infer', 'intrinsic', 'keyof',
  'never', 'number', 'object', 'private', 'string', 'symbol', 'undefined', 'unique', 'unknown', 'void', 'abstract',
  'asserts', 'declare', 'is', 'out',
])

/** The name by which a declaration file knows one of its exports. */
export const localNameOf = (exportName: string): string => (RESERVED.has(exportName) ? `$${exportName}` : exportName)
