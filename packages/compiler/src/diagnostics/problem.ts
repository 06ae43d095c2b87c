import { type ArgumentsOf, type Code, catalogue, type Wording } from './catalogue.js'
import type { SourceFile } from './source-file.js'

export type Severity = 'error' | 'warning' | 'info'

export interface Span {
  readonly start: number
  readonly end: number
}

/** A span, or the offset of one token. */
export type Place = Span | number

export const offsetOf = (place: Place): number => (typeof place === 'number' ? place : place.start)

/** For problems found away from the source, which their catcher places. */
export const NOWHERE = -1

export interface Remark {
  readonly message: string
  readonly place: Place
  /** While linking, the place may be in another text than the problem's. */
  readonly file?: SourceFile
}

/**
 * A diagnostic before its line and column are known. Errors are thrown, and caught where the
 * compiler can carry on. It is no `Error`, because a stack trace would cost more than the check.
 */
export class Problem {
  severity: Severity = 'error'
  readonly remarks: Remark[] = []

  constructor(
    public place: Place,
    readonly code: Code,
    readonly message: string,
  ) {}

  note(message: string, place: Place = NOWHERE, file?: SourceFile): this {
    this.remarks.push({ message, place, file })
    return this
  }
}

export function problem<C extends Code>(place: Place, code: C, ...args: ArgumentsOf<C>): Problem {
  const wording = (catalogue[code] as (...given: ArgumentsOf<C>) => Wording)(...args)
  const [message, hint] = typeof wording === 'string' ? [wording] : wording
  const made = new Problem(place, code, message)
  return hint === undefined ? made : made.note(hint)
}

export function fail<C extends Code>(place: Place, code: C, ...args: ArgumentsOf<C>): never {
  throw problem(place, code, ...args)
}

/** Narrows what a `catch` received; anything but a problem is a fault of ours and travels on. */
export function asProblem(thrown: unknown): Problem {
  if (thrown instanceof Problem) return thrown
  throw thrown
}

/** Gives a problem that has no place yet this one. */
export function placed(thrown: unknown, place: Place): Problem {
  const found = asProblem(thrown)
  if (found.place === NOWHERE) found.place = place
  return found
}
