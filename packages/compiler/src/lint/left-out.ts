// What the link left out, such as the branches whose conditions are off. Another build may use any name in it.
import type { LinkedSource, LinkedSpan } from '../link/linked-source.js'
import { MAY_INCLUDE } from '../syntax/include-directive.js'

/** Made on first use, since its Unicode properties take a while to expand. */
let word: RegExp | undefined

export const wordsOf = (text: string): string[] =>
  text.match((word ??= new RegExp(String.raw`\p{XID_Continue}+`, 'gu'))) ?? []

const CONDITION = /[#@]\s*(?:if|el)/

export class LeftOut {
  /** Of the text that shares the shader's scope: its own file and, since any may be pasted, all if it includes one. */
  private readonly near = new Set<string>()
  private readonly far = new Set<string>()
  /** Whether a condition may keep a file from being read at all. */
  hidesFile = false

  constructor({ contents, spans }: Pick<LinkedSource, 'contents' | 'spans'>) {
    const kept = contents.map((): LinkedSpan[] => [])
    for (const span of spans) kept[span.file].push(span)
    const includes = MAY_INCLUDE.test(contents[0] ?? '')
    for (const [index, text] of contents.entries()) {
      const isNear = index === 0 || includes
      for (const gap of gapsOf(text, kept[index])) {
        for (const each of wordsOf(gap)) (isNear ? this.near : this.far).add(each)
        this.hidesFile ||= isNear && MAY_INCLUDE.test(gap) && CONDITION.test(gap)
      }
    }
  }

  has(word: string): boolean {
    return this.near.has(word)
  }

  /** Another module can name only what is at module scope. */
  mayUse(name: string, isGlobal: boolean): boolean {
    return this.hidesFile || this.near.has(name) || (isGlobal && this.far.has(name))
  }
}

function* gapsOf(text: string, kept: LinkedSpan[]): Generator<string> {
  let reached = 0
  for (const { sourceStart, sourceEnd } of kept.sort((a, b) => a.sourceStart - b.sourceStart)) {
    if (sourceStart > reached) yield text.slice(reached, sourceStart)
    reached = Math.max(reached, sourceEnd)
  }
  yield text.slice(reached)
}
