import { format, ShaderError } from '@polyshade/compiler'
import { baseName, type Edit, Refusal } from '../host.js'
import type { Snapshot } from '../workspace.js'

/** One edit, from the first line that changes to the last, or none. Throws a `Refusal` for a syntax error. */
export async function formatting(snapshot: Snapshot, filename: string): Promise<Edit[]> {
  const before = snapshot.open.get(filename) ?? (await snapshot.document(filename)).text
  const settings = await snapshot.settingsOf(filename)
  const after = formatted(filename, () => {
    if (settings.errors?.length) throw new ShaderError([...settings.errors])
    return format(before, { ...settings.format, filename })
  })
  if (after === before) return []
  const [old, now] = [before, after].map((text) => text.split(/(?<=\n)/))
  let [head, tail] = [0, 0]
  while (head < old.length && old[head] === now[head]) head++
  while (head + tail < Math.min(old.length, now.length) && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const start = old.slice(0, head).join('').length
  const kept = old.slice(old.length - tail).join('').length
  return [{ filename, start, end: before.length - kept, text: after.slice(start, after.length - kept) }]
}

function formatted(filename: string, attempt: () => string): string {
  try {
    return attempt()
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
    const [{ filename: faulty, line, column, message }] = thrown.diagnostics
    throw new Refusal(`${baseName(filename)} is not formatted: ${baseName(faulty)}:${line}:${column}: ${message}`)
  }
}
