// JSON with comments, judged by a schema, with each fault at its place.
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import type { Option } from './schema.js'

export interface Fault {
  readonly message: string
  readonly offset: number
  readonly length: number
}

/** What is wrong with a value, if the file held it at some place and held nothing else. */
type Judge = (value: unknown) => string | undefined

export const faultAtStart = (message: string): Fault => ({ message, offset: 0, length: 1 })

/** Gives no value for a text that has a fault, or is empty. */
export function parseJsonc<Value>(text: string, schema: Option): { value?: Value; faults: Fault[] } {
  if (text.includes('\0')) return { faults: [faultAtStart('the file may be UTF-16; save it as UTF-8')] }
  try {
    const errors: ParseError[] = []
    const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    // Later errors of syntax tend to follow from the first.
    if (errors.length > 0) return { faults: [{ ...errors[0], message: `this is not JSON: ${wordsOf(errors[0])}` }] }
    const faults = tree ? faultsIn(tree, (value) => schema.faultIn(value, '')) : []
    return { value: tree && faults.length === 0 ? getNodeValue(tree) : undefined, faults }
  } catch (thrown) {
    // The parser recurses.
    if (thrown instanceof RangeError) return { faults: [faultAtStart('the values nest too deeply')] }
    throw thrown
  }
}

/** Such as `comma expected`. */
const wordsOf = ({ error }: ParseError): string =>
  printParseErrorCode(error)
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()

/** A schema says what is wrong, and not where. So each part of a wrong value is judged alone. */
function faultsIn(node: Node, judge: Judge, place = node): Fault[] {
  const { type, children = [] } = node
  const message = judge(getNodeValue(node))
  if (!message) return []
  const mayHoldParts = children.length > 0 && !judge(type === 'array' ? [] : {})
  const inner = mayHoldParts ? children.flatMap((child) => faultsInPart(child, judge)) : []
  return inner.length > 0 ? inner : [{ message, offset: place.offset, length: place.length }]
}

function faultsInPart(part: Node, judge: Judge): Fault[] {
  if (part.type !== 'property') return faultsIn(part, (item) => judge([item]))
  const [key, value] = part.children ?? []
  const judgeValue: Judge = (given) => judge({ [key.value]: given })
  return faultsIn(value, judgeValue, judgeValue(null)?.match(/^unknown (?:option|warning) /) ? key : value)
}
