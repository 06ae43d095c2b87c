export const OWN_TYPE = -1

export interface TemplatePiece {
  readonly text: string
  /** The operand that follows the text, `OWN_TYPE` for `$T`, or nothing at the end. */
  readonly operand: number | undefined
  /** Between brackets or commas, so that the operand needs no parentheses. */
  readonly enclosed: boolean
  /** Where the text's first name or operator starts, or -1 if it is only punctuation. */
  readonly token: number
}

/** Templates come from the compiler's own tables, so this stays small. */
const parsed = new Map<string, readonly TemplatePiece[]>()

/** Splits target code such as `mul($1, $0)` at its placeholders. */
export function parseTemplate(template: string): readonly TemplatePiece[] {
  let pieces = parsed.get(template)
  if (!pieces) {
    const parts = template.split(/\$([\dT])/)
    pieces = parts.flatMap((text, i) => {
      if (i % 2 === 1) return []
      const placeholder = parts.at(i + 1)
      const operand = placeholder === undefined ? undefined : placeholder === 'T' ? OWN_TYPE : Number(placeholder)
      const enclosed = /([([]|, )$/.test(text) && /^[)\],]/.test(parts[i + 2] ?? '')
      return { text, operand, enclosed, token: text.search(/[^ ,.()[\]]/) }
    })
    parsed.set(template, pieces)
  }
  return pieces
}
