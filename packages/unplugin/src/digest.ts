import { createHash } from 'node:crypto'
import { inspect } from 'node:util'

export function digestOf(value: unknown): string {
  const text = inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null })
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}
