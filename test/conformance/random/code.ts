// A program as a tree of text, which the reducer can prune without knowing WGSL.
import type { Type } from './types.js'

export type Part = string | number | Code

/**
 * What keeps a program's answer unique (a loop's counter, the guard on an index) is the text of a node with neither
 * `type` nor `isOptional`, so it can only go together with what it guards.
 */
export interface Code {
  parts: Part[]
  /** Any expression of this type may stand here. */
  type?: Type
  /** A statement or a declaration, which may be left out. */
  isOptional?: boolean
}

export const code = (texts: TemplateStringsArray, ...parts: Part[]): Code => ({
  parts: texts.flatMap((text, i) => [text, parts[i] ?? '']),
})

export const list = (parts: Part[], separator = ', '): Code => ({
  parts: parts.flatMap((part, i) => (i > 0 ? [separator, part] : [part])),
})

export const typed = (type: Type, part: Part): Code => ({ parts: [part], type })
export const optional = (part: Part): Code => ({ parts: [part, '\n'], isOptional: true })

const flat = (part: Part): string => (typeof part === 'object' ? part.parts.map(flat).join('') : String(part))

export function print(program: Code): string {
  let depth = 0
  const indent = (line: string) => {
    if (line.startsWith('}')) depth--
    return `${'  '.repeat(line.endsWith('{') ? depth++ : depth)}${line}\n`
  }
  return flat(program).split('\n').filter(Boolean).map(indent).join('')
}
