/** Takes pairs of an offset in the output and one in the source. */
export interface Marks {
  add(generated: number, source: number, name?: string): void
}
