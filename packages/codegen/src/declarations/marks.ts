// Lines of declarations are plain strings. A mark in one says which WGSL declaration the next word stands for, and is
// taken out when the map is made. No valid shader holds a null, so no comment or name can pass for a mark.

const MARK = '\0'

/** The key of the shader as a whole. Any other is a module-scope name, or comes from `memberKey`. */
export const WHOLE_SHADER = ''

export const memberKey = (struct: string, member: string): string => `${struct}.${member}`

export const marked = (word: string, key = word): string => `${MARK}${key}${MARK}${word}`

/** The default export. */
export const SHADER_CONSTANT = marked('$shader', WHOLE_SHADER)

/** Lines and columns count from 0. */
export interface Place {
  filename: string
  line: number
  column: number
}

export type Places = (key: string) => Place | undefined

/** Lines whose marks belong to one import of a shader. */
export interface Section {
  lines: readonly string[]
  places: Places
}

export function unmarked(line: string): { text: string; marks: { column: number; key: string }[] } {
  const marks: { column: number; key: string }[] = []
  let text = ''
  for (const [index, part] of line.split(MARK).entries())
    if (index % 2 === 0) text += part
    else marks.push({ column: text.length, key: part })
  return { text, marks }
}
