import { analyze, type Shader, ShaderError, type SourceOptions, type WarningOptions } from '@polyshade/compiler'

const CAPACITY = 128

/** Lets one check serve all the variants of a file. An entry holds only for the text that it was made from. */
export class ShaderCache {
  /** The least recently used comes first. */
  private readonly entries = new Map<string, { text: string; verdict: Shader | ShaderError }>()

  constructor(private readonly warnings: WarningOptions | undefined) {}

  analyze(filename: string, text: string): Shader {
    const { entries } = this
    const known = entries.get(filename)
    const entry =
      known?.text === text ? known : { text, verdict: verdictOn(text, { filename, warnings: this.warnings }) }
    entries.delete(filename)
    entries.set(filename, entry)
    if (entries.size > CAPACITY) entries.delete(entries.keys().next().value as string)
    if (entry.verdict instanceof ShaderError) throw entry.verdict
    return entry.verdict
  }
}

function verdictOn(text: string, options: SourceOptions): Shader | ShaderError {
  try {
    return analyze(text, options)
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown
    throw thrown
  }
}
