// What JavaScript and other preprocessors write, with the line to write instead.
import { type Problem, problem } from '../diagnostics/problem.js'

const JAVASCRIPT_IMPORT = /^import\s*(?:([^;:/'"`]*?)\bfrom\s*)?['"`]([^'"`\r\n]*)['"`]/
const HASH_IMPORT = /^#[ \t]*import\b[ \t]*(?:["']([^"'\r\n]*)["'])?([^\r\n;/]*)/
const LONGEST_LINE = 1000

/** For an import as JavaScript or Bevy's preprocessor writes it, with the line to write instead. */
export function foreignImport(source: string, start: number): Problem | undefined {
  const ahead = source.slice(start, start + LONGEST_LINE)
  const javascript = JAVASCRIPT_IMPORT.exec(ahead)
  if (javascript) {
    const [{ length }, names = '', file] = javascript
    const item = /^\{[^]*\}$/.test(names.trim()) ? `::${names.trim().replace(/\s+/g, ' ')}` : ''
    const fault = "this import has JavaScript's syntax"
    return problem({ start, end: start + length }, 'foreign-import', fault, pathOfFile(file) + item, file)
  }
  const hash = HASH_IMPORT.exec(ahead)
  if (!hash) return undefined
  const [written, file, rest] = hash
  const item = rest.trim().replace(/\{[^}]*$/, '{ ... }')
  const path = file === undefined ? `package::${item || 'file::name'}` : pathOfFile(file) + item
  const span = { start, end: start + written.indexOf('import') + 'import'.length }
  return problem(span, 'foreign-import', "'#import' belongs to another tool's preprocessor", path, file)
}

/** `./lib/noise.wgsl` is `super::lib::noise`. */
function pathOfFile(file: string): string {
  const segments = file.replace(/\.\w+$/, '').split('/')
  const steps = segments.filter((name) => name !== '.').map((name) => (name === '..' ? 'super' : name))
  return (file.startsWith('.') ? ['super', ...steps] : steps).join('::')
}

const DIRECTIVE = /^(#[ \t]*(define_import_path|define|undef|if|el(?:se[ \t]*)?if(?:n?def)?)\b)((?:(?!\/[/*]).)*)/
const PLACEHOLDER = /^#\{(\w+)\}/
const MACRO = /^([^\s(]*)(?:\(([^)]*)\))?\s*(.*)$/
const CONDITIONS = /^[\p{XID_Continue}\s!&|()]+$/u
const GIVING = "give it with '?if=' in an import, the 'conditions' option or --if"

/** For `#{NAME}`, `#define`, `#if` and their kin, of which only `#ifdef`, `#ifndef`, `#else` and `#endif` are ours. */
export function foreignDirective(source: string, start: number): Problem | undefined {
  const ahead = source.slice(start, start + LONGEST_LINE)
  const [, name] = PLACEHOLDER.exec(ahead) ?? []
  if (name) return problem(start, 'invalid-character', "'#'", `for a value from the host, write 'constants::${name}'`)
  const [, written, keyword, rest] = DIRECTIVE.exec(ahead) ?? []
  if (!written) return undefined
  const span = { start, end: start + written.length }
  return problem(span, 'invalid-character', `'#': WGSL has no '#${keyword}'`, wayOutOf(keyword, rest.trim()))
}

function wayOutOf(keyword: string, rest: string): string {
  if (keyword === 'define_import_path') return "leave it out: a module's path is that of its file"
  if (keyword === 'undef') return `a file cannot change a condition; ${GIVING}`
  if (keyword === 'define') return insteadOfMacro(rest)
  const test = insteadOfTest(keyword.endsWith('ndef') ? `!${rest}` : rest)
  return keyword === 'if' ? `write ${test}` : `write '#else' and, nested within it, ${test}`
}

function insteadOfMacro(definition: string): string {
  const [, name = '', parameters, value] = MACRO.exec(definition) ?? []
  if (parameters !== undefined) {
    const typed = parameters.replace(/[^\s,]+/g, '$&: f32')
    return `write a function, such as 'fn ${name}(${typed}) -> f32 { return ${value}; }'`
  }
  if (value) return `write 'const' for it, as in 'const ${name} = ${value.replace(/;$/, '')};'`
  return `write 'const ${name || 'NAME'} = true;'. If it is a condition, ${GIVING}. An included file needs no guard`
}

function insteadOfTest(written: string): string {
  const test = written
    .replace(/\bdefined\s*(?:\(\s*([^\s()]+)\s*\)|\s(?=\S))/g, '$1')
    .replace(/^[01]$/, (digit) => String(digit === '1'))
  const [, not, name] = /^(!?)\s*(?!true$|false$)([_\p{XID_Start}]\p{XID_Continue}*)$/u.exec(test || 'NAME') ?? []
  if (name) return `'#if${not && 'n'}def ${name}', or '@if(${not}${name})' before a declaration or a statement`
  if (CONDITIONS.test(test)) return `'@if(${test}) { ... }'`
  const values = test.replace(/(?<![\p{XID_Continue}.])(?!(?:true|false)\b)[_\p{XID_Start}]/gu, 'constants::$&')
  return `'if ${values} { ... }' in a function, or test a condition with '#ifdef NAME'`
}
