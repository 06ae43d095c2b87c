export const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
const LETTERS_AND_DIGITS = `${LETTERS}0123456789`

/** The endless sequence `a`, `b`, ..., `Z`, `aa`, `ba`, ..., less the names that are taken. */
export class ShortNames {
  private readonly names: string[] = []
  private tried = 0

  constructor(
    private readonly isTaken: (name: string) => boolean,
    private readonly initials: string = LETTERS,
  ) {}

  at(index: number): string {
    while (this.names.length <= index) {
      const name = this.spell(this.tried++)
      if (!this.isTaken(name)) this.names.push(name)
    }
    return this.names[index]
  }

  private spell(index: number): string {
    const base = LETTERS_AND_DIGITS.length
    let name = this.initials[index % this.initials.length]
    for (let rest = Math.floor(index / this.initials.length); rest > 0; rest = Math.floor((rest - 1) / base))
      name += LETTERS_AND_DIGITS[(rest - 1) % base]
    return name
  }
}
