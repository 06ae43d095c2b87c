// Chooses the lines that break, outermost first. Sums made beforehand let each choice take constant time.
import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { type Atom, Breaks, type Group } from './layout.js'
import { LINE_BREAK } from './lexemes.js'

interface Style {
  readonly indent: number | 'tab'
  readonly width: number
  readonly lineEnd: string
}

const TAB_COLUMNS = 4

class Measures {
  /** For each atom, the columns before it if no line broke, up to its gap. */
  private readonly columns: Int32Array
  /** For each atom, how many line breaks must come before it. */
  private readonly forced: Int32Array
  /** For each atom, the first from it on before which a line can break. */
  private readonly stops: Int32Array

  constructor(private readonly atoms: readonly Atom[]) {
    const { length } = atoms
    this.columns = new Int32Array(length + 1)
    this.forced = new Int32Array(length + 1)
    this.stops = new Int32Array(length + 1).fill(length)
    let isAfterBreak = false
    for (const [index, { text, isSpace, isMeasured, breaks }] of atoms.entries()) {
      const lineBreak = text.search(LINE_BREAK)
      const width = isMeasured ? Number(isSpace) + (lineBreak < 0 ? text.length : lineBreak) : 0
      this.columns[index + 1] = this.columns[index] + width
      this.forced[index] += (this.forced[index - 1] ?? 0) + Number(breaks === Breaks.Always || isAfterBreak)
      if (breaks !== Breaks.Never || isAfterBreak) this.stops[index] = index
      isAfterBreak = lineBreak >= 0
    }
    for (let index = length - 1; index >= 0; index--)
      this.stops[index] = Math.min(this.stops[index], this.stops[index + 1])
  }

  /** The width of these atoms on one line, with what must follow them there. */
  width(first: number, last: number): number {
    return this.columns[this.stops[last + 1]] - this.columns[first] - Number(this.atoms[first].isSpace)
  }

  mustBreak(first: number, last: number): boolean {
    return this.forced[last] > this.forced[first]
  }
}

export function print(atoms: readonly Atom[], { indent, width, lineEnd }: Style): string {
  const [unit, unitColumns] = indent === 'tab' ? ['\t', TAB_COLUMNS] : [' '.repeat(indent), indent]
  const measures = new Measures(atoms)
  const broken = new Set<Group>()
  const levels = new Map<Group, number>()
  let output = ''
  let [level, column] = [0, 0]
  for (const [index, atom] of atoms.entries()) {
    const { text, breaks, group, reach } = atom
    const nextLevel = Math.max(0, (levels.get(group) ?? level) + atom.indent)
    const space = atom.isSpace && index > 0 ? ' ' : ''
    const breaksHere =
      breaks === Breaks.AsNeeded
        ? column > nextLevel * unitColumns &&
          column + space.length + measures.width(index, reach?.last ?? index) > width
        : breaks === Breaks.Always || (breaks === Breaks.WithGroup && broken.has(group))
    if (breaksHere && index > 0) {
      level = nextLevel
      column = level * unitColumns
      output += lineEnd.repeat(atom.isParagraph ? 2 : 1) + unit.repeat(level)
    } else {
      column += space.length
      output += space
    }
    for (const opened of atom.opens ?? []) {
      levels.set(opened, level)
      const { last } = opened
      if (measures.mustBreak(index, last) || column + measures.width(index, last) > width) broken.add(opened)
    }
    output += text
    column = LINE_BREAK.test(text) ? (text.split(LINE_BREAK).at(-1) ?? '').length : column + text.length
    if (output.length + lineEnd.length > LIMITS.sourceLength)
      fail(0, 'limit-exceeded', 'the length of the formatted source', LIMITS.sourceLength)
  }
  return output === '' ? '' : output + lineEnd
}
