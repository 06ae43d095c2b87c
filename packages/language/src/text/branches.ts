// The code that `#ifdef` and `@if` turn off, and the conditions that would turn it on.
import {
  applyIfdefs,
  type Conditions,
  MAY_HAVE_CONDITIONS,
  MAY_HAVE_IFDEFS,
  nodesTurnedOff,
  Problem,
  ShaderError,
  type ShaderFile,
  type Span,
  Token,
} from '../compiler.js'
import { blanked, endOfAttribute, isGuard, lex } from './lexemes.js'

export type ConditionValues = Readonly<Record<string, boolean>>

/** How many of the conditions that one branch depends on are tried in every combination. */
const MOST_COMBINED = 6

const mayHaveBranches = (text: string): boolean => MAY_HAVE_IFDEFS.test(text) || MAY_HAVE_CONDITIONS.test(text)

/** The outermost branches that are off. Directives that are at fault turn nothing off. */
export function branchesOff(file: ShaderFile, conditions: Conditions): Span[] {
  const off: Span[] = []
  if (!mayHaveBranches(file.text)) return off
  try {
    const kept = applyIfdefs(file, file.landmarks, conditions, off)
    for (const { start, end } of nodesTurnedOff(kept, conditions)) off.push(kept.origin(start, end))
  } catch (thrown) {
    if (!(thrown instanceof Problem || thrown instanceof ShaderError)) throw thrown
  }
  return off.map(({ start, end }) => ({ start, end }))
}

export const testOf =
  (values: ConditionValues): Conditions =>
  (name) =>
    values[name] === true

/** The fewest changes to these values that turn a branch on. Nothing if none does, as under `@if(false)`. */
export function turningOn(file: ShaderFile, branch: Span, values: ConditionValues): ConditionValues | undefined {
  const tested = new Set<string>()
  branchesOff(file, (name) => tested.add(name) && values[name] === true)
  const lineEnd = file.text.indexOf('\n', branch.start)
  const nearness = (name: string): number => file.text.lastIndexOf(name, lineEnd < 0 ? branch.end : lineEnd)
  const names = [...tested].sort((a, b) => nearness(b) - nearness(a))
  const combinations = names
    .slice(0, MOST_COMBINED)
    .reduce<string[][]>((sets, name) => [...sets, ...sets.map((set) => [...set, name])], [[]])
    .filter(({ length }) => length > 1)
    .sort((a, b) => a.length - b.length)
  return [...names.map((name) => [name]), ...combinations]
    .map((set) => Object.fromEntries(set.map((name) => [name, values[name] !== true])))
    .find((changes) =>
      branchesOff(file, testOf({ ...values, ...changes })).every(
        ({ start, end }) => start > branch.start || end <= branch.start,
      ),
    )
}

/** The text with every branch on, and with no include if asked. Its offsets stay the same. */
export function withAllBranches(text: string, keepsIncludes: boolean): string {
  if (!text.includes('#') && !MAY_HAVE_CONDITIONS.test(text)) return text
  const { lexemes, hashLines } = lex(text)
  const spans: Span[] = [...hashLines]
  /** For each open brace, whether it is that of a guarded block at module scope. */
  const braces: boolean[] = []
  let guardEnd = -2
  for (const [index, lexeme] of lexemes.entries()) {
    const { token, start } = lexeme
    if (token === Token.At && isGuard(lexemes[index + 1]?.text)) {
      guardEnd = endOfAttribute(lexemes, index)
      spans.push({ start, end: lexemes[guardEnd].end })
    } else if (token === Token.BraceOpen) {
      const isBlock = guardEnd === index - 1 && braces.at(-1) !== false
      braces.push(isBlock)
      if (isBlock) spans.push(lexeme)
    } else if (token === Token.BraceClose ? braces.pop() : token === Token.Include && !keepsIncludes) spans.push(lexeme)
  }
  return blanked(text, spans)
}
