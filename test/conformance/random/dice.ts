import { createHash } from 'node:crypto'

/** A stream of choices that depends on the seed alone, on every machine and with every version of our packages. */
export class Dice {
  private bytes = Buffer.alloc(0)
  private refills = 0

  constructor(private readonly seed: number | string) {}

  word(): number {
    if (this.bytes.length === 0)
      this.bytes = createHash('shake128', { outputLength: 1024 })
        .update(`${this.seed}:${this.refills++}`)
        .digest()
    const word = this.bytes.readUInt32LE()
    this.bytes = this.bytes.subarray(4)
    return word
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + (this.word() % (high - low + 1))
  }

  chance(share: number): boolean {
    return this.word() < share * 2 ** 32
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, Math.max(items.length - 1, 0))]
  }

  several<T>(low: number, high: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(low, high) }, (_, i) => make(i))
  }

  /** Takes a way by its weight. One that gives nothing is dropped, and another is taken. */
  oneOf<T>(...ways: [weight: number, make: () => T | undefined | false][]): T {
    const open = ways.flatMap(([weight, make]) => new Array<typeof make>(weight).fill(make))
    const chosen = this.pick(open)
    return chosen() || this.oneOf(...ways.filter(([, make]) => make !== chosen))
  }
}
