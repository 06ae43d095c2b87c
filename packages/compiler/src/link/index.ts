// A shader's file in, and one text out that holds all that the shader includes and imports.
import { errorIn } from '../diagnostics/diagnostic.js'
import { Problem, problem } from '../diagnostics/problem.js'
import { Files, type LinkHost, withoutByteOrderMark } from './files.js'
import { MAY_INCLUDE } from './includes.js'
import { type LinkedSource, toLinkedSource } from './linked-source.js'
import { ShaderFile } from './shader-file.js'
import { Sources } from './sources.js'
import { MAY_HAVE_CONDITIONS } from './wesl/conditions.js'
import { linkImports, MAY_HAVE_PATHS } from './wesl/index.js'

export interface LinkOptions {
  /** What `@if` tests. One that is not given is false. */
  conditions?: Record<string, boolean>
  /** For a piece that is not WGSL by itself: pastes includes and applies conditions, and parses and renames nothing. */
  unchecked?: boolean
}

const LINKER_SYNTAX = [MAY_INCLUDE, MAY_HAVE_PATHS, MAY_HAVE_CONDITIONS]

/** Joins a shader with what it includes and imports, without checking it. Throws a `ShaderError` if that fails. */
export async function link(filename: string, host: LinkHost, options: LinkOptions = {}): Promise<LinkedSource> {
  const { conditions = {}, unchecked = false } = options
  for (const [name, value] of Object.entries(conditions))
    if (typeof value !== 'boolean' && value !== undefined)
      throw new TypeError(`the condition '${name}' must be true or false`)
  const text = await host.read(filename)
  const root = new ShaderFile(filename, withoutByteOrderMark(text ?? ''))
  if (typeof text !== 'string') throw errorIn(root, problem(0, 'missing-file', filename))
  if (!LINKER_SYNTAX.some((pattern) => pattern.test(root.text))) return toLinkedSource(root, [root], [])

  const files = new Files(host, root)
  const tested = new Set<string>()
  const sources = new Sources(files, (name) => {
    tested.add(name)
    return conditions[name] === true
  })
  try {
    const spliced = await sources.spliced(root)
    const joined = unchecked ? spliced : await linkImports(root, spliced, sources)
    return toLinkedSource(joined, [...files.used], [...tested])
  } catch (thrown) {
    // Only a limit on the whole has no file of its own.
    throw thrown instanceof Problem ? errorIn(root, thrown) : thrown
  }
}
