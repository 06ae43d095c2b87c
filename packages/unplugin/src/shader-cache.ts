import { analyze, type Shader, ShaderError } from '@polyshade/compiler'

const CAPACITY = 128

/** Lets one check serve all the variants of a file. An entry holds only for the text that it was made from. */
export class ShaderCache {
  /** The least recently used comes first. */
  private readonly entries = new Map<string, { text: string; verdict: Shader | ShaderError }>()

  analyze(filename: string, text: string): Shader {
    const { entries } = this
    const known = entries.get(filename)
    const entry = known?.text === text ? known : { text, verdict: verdictOn(filename, text) }
    entries.delete(filename)
    entries.set(filename, entry)
    if (entries.size > CAPACITY) entries.delete(entries.keys().next().value as string)
    if (entry.verdict instanceof ShaderError) throw entry.verdict
    return entry.verdict
  }
}

function verdictOn(filename: string, text: string): Shader | ShaderError {
  try {
    return analyze(text, { filename })
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown
    throw thrown
  }
}
