import { type AnalyzeOptions, analyze, type LinkedSource, type Shader, ShaderError } from '@polyshade/compiler'

const CAPACITY = 128

/** Lets one check serve all the variants of a file. An entry holds only for the texts that it was made from. */
export class ShaderCache {
  /** The least recently used comes first. */
  private readonly entries = new Map<string, { source: LinkedSource; verdict: Shader | ShaderError }>()

  /** `permutation` tells apart the links of one file under different conditions or roots. */
  analyze(source: LinkedSource, permutation = '', options?: AnalyzeOptions): Shader {
    const { entries } = this
    const key = `${source.files[0]}?${permutation}`
    const known = entries.get(key)
    const entry = known && isSame(known.source, source) ? known : { source, verdict: verdictOn(source, options) }
    entries.delete(key)
    entries.set(key, entry)
    if (entries.size > CAPACITY) entries.delete(entries.keys().next().value as string)
    if (entry.verdict instanceof ShaderError) throw entry.verdict
    return entry.verdict
  }
}

/** An edit that leaves the joined text alone still moves the lines of diagnostics and maps. */
function isSame(a: LinkedSource, b: LinkedSource): boolean {
  return a.text === b.text && a.files.every((file, i) => file === b.files[i] && a.contents[i] === b.contents[i])
}

function verdictOn(source: LinkedSource, options: AnalyzeOptions | undefined): Shader | ShaderError {
  try {
    return analyze(source, options)
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown
    throw thrown
  }
}
