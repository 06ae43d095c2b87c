import { Field, Token } from './tokens.js'

/** The specification's template list discovery, fed one token at a time. */
export class TemplateFinder {
  /** How many of the candidates are still open. While none is, no token but `<` matters. */
  open = 0
  /** Each `<` that may open a template list: its place among the tokens, and its bracket depth. */
  private readonly places: number[] = []
  private readonly depths: number[] = []
  private depth = 0

  mayOpen(data: Int32Array, place: number): void {
    const previous = place > 0 ? data[place - Field.Count] : Token.End
    if (previous !== Token.Identifier && previous !== Token.Var) return
    this.places[this.open] = place
    this.depths[this.open++] = this.depth
  }

  /** Whether a `>` here ends a template list. If so, marks its start. */
  closes(data: Int32Array): boolean {
    if (this.open === 0 || this.depths[this.open - 1] !== this.depth) return false
    data[this.places[--this.open]] = Token.TemplateOpen
    return true
  }

  meet(token: Token): void {
    switch (token) {
      case Token.ParenOpen:
      case Token.BracketOpen:
        this.depth++
        break
      case Token.ParenClose:
      case Token.BracketClose:
        this.dropInnermost()
        this.depth--
        break
      case Token.AndAnd:
      case Token.OrOr:
        this.dropInnermost()
        break
      case Token.Semicolon:
      case Token.BraceOpen:
      case Token.Colon:
      case Token.Equal:
        this.open = 0
        break
      default:
        if (token >= Token.PlusEqual && token <= Token.ShiftRightEqual) this.open = 0
    }
  }

  private dropInnermost(): void {
    while (this.open > 0 && this.depths[this.open - 1] >= this.depth) this.open--
  }
}
