// Keeps the judges' answers on disk, outside the checkout, so that unchanged output is not judged twice.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { toBytes } from './bytes.js'
import { PREFIX } from './installation.js'

/** With `fresh`, every judge is asked again. */
export const memory = { fresh: false, folder: join(PREFIX, 'answers') }

/** Of JSON values and typed arrays. */
export function digest(value: unknown): string {
  const hash = createHash('sha256')
  const feed = (part: unknown): void => {
    if (ArrayBuffer.isView(part)) hash.update(`<${part.byteLength}>`).update(toBytes(part))
    else if (typeof part === 'object' && part !== null) {
      hash.update('{')
      for (const entry of Object.entries(part)) entry.forEach(feed)
      hash.update('}')
    } else hash.update(`${JSON.stringify(part)},`)
  }
  feed(value)
  return hash.digest('hex')
}

function fileFor(judge: unknown, input: unknown): string {
  const key = digest([judge, input])
  return join(memory.folder, key.slice(0, 2), key.slice(2))
}

const recall = (file: string) => withOwnBuffers(deserialize(readFileSync(file)))

/** Deserialized typed arrays are views of the whole file. */
function withOwnBuffers<Value>(value: Value): Value {
  if (ArrayBuffer.isView(value)) return Object.getPrototypeOf(Uint8Array).prototype.slice.call(value)
  if (typeof value === 'object' && value !== null) for (const key in value) value[key] = withOwnBuffers(value[key])
  return value
}

/** Renaming is atomic, so another process reads a whole answer or none. */
function keep(file: string, answer: unknown): void {
  if (Object(answer).crashed) return
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(`${file}.${process.pid}`, serialize(answer))
  renameSync(`${file}.${process.pid}`, file)
}

/**
 * Gives an answer for each input, and hands `ask` only the inputs that have none yet, each once.
 * `judge` holds all else that the answers depend on: the program, its version and its settings.
 * An answer with `crashed`, which stands for a time-out too, is not kept.
 */
export async function rememberedAll<Input, Answer>(
  judge: unknown,
  inputs: Input[],
  ask: (inputs: Input[]) => Answer[] | Promise<Answer[]>,
): Promise<Answer[]> {
  const identity = digest(judge)
  const files = inputs.map((input) => fileFor(identity, input))
  const open = new Map<string, Input>()
  for (const [i, file] of files.entries()) if (memory.fresh || !existsSync(file)) open.set(file, inputs[i])

  const asked = open.size > 0 ? await ask([...open.values()]) : []
  if (asked.length !== open.size) throw new Error(`${asked.length} answers came for ${open.size} inputs`)
  const answers = new Map([...open.keys()].map((file, i) => [file, asked[i]]))
  for (const [file, answer] of answers) keep(file, answer)
  return files.map((file) => (answers.has(file) ? answers.get(file) : recall(file)))
}

export async function remembered<Answer>(
  judge: unknown,
  input: unknown,
  ask: () => Answer | Promise<Answer>,
): Promise<Answer> {
  const [answer] = await rememberedAll(judge, [input], async () => [await ask()])
  return answer
}
