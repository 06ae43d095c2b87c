// Takes the comments, spaces and needless zeros out of printed MSL, HLSL or GLSL.
import type { Marks } from '../../diagnostics/marks.js'
import type { Printed } from './printer.js'

/** Holds a printer's marks until the text that they point into has moved. */
export class PendingMarks implements Marks {
  readonly marks: Parameters<Marks['add']>[] = []

  add(generated: number, source: number, name?: string): void {
    this.marks.push([generated, source, name])
  }
}

/** A preprocessor line or a string, which stays; blanks and comments; the `0` of `0.5`; the `0` of `1.0`. */
const EDITS =
  /(#(?:\\\n|.)*\n?|"[^"]*")|((?:\s|\/\/.*|\/\*[\s\S]*?\*\/)+)|(?<![\w.])0(?=\.0*[1-9])|(?<=\d\.)0(?![\d.])/g

/** Two characters that would be read as one token, or as the start of a comment. */
const FUSED = /^(?:\w\w|([-+&|<>:[])\1|\/[*/]|[-<>+*/%&|^!=]=|<:|->)$/

/** In C++, a sign straight after `0x1e` belongs to the number. */
const HEX_BEFORE_SIGN = /(?<=\b0x[\da-f]*e)\s+[-+]/iy

export function compact({ code, shift }: Printed, pending: PendingMarks | null, moved: Marks | null): Printed {
  const marks = pending?.marks ?? []
  let next = 0
  let removed = 0
  const moveMarksBefore = (end: number): void => {
    for (; next < marks.length && marks[next][0] + shift <= end; next++)
      moved?.add(marks[next][0] + shift - removed, marks[next][1], marks[next][2])
  }
  const compacted = code.replace(
    EDITS,
    (found: string, kept: string | undefined, blank: string | undefined, at: number) => {
      moveMarksBefore(at)
      const replacement = kept ?? (blank === undefined ? '' : separator(code, at, at + found.length))
      removed += found.length - replacement.length
      // A mark inside what was removed moves to the next token.
      for (let i = next; i < marks.length && marks[i][0] + shift < at + found.length; i++)
        marks[i][0] = at + found.length - shift
      return replacement
    },
  )
  moveMarksBefore(code.length)
  return { code: compacted, shift: 0 }
}

function separator(code: string, start: number, end: number): string {
  if (start === 0 || end === code.length || code[start - 1] === '\n') return ''
  if (code[end] === '#') return '\n'
  HEX_BEFORE_SIGN.lastIndex = start
  return FUSED.test(code[start - 1] + code[end]) || HEX_BEFORE_SIGN.test(code) ? ' ' : ''
}
