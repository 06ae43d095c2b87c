import { errorIn, reporting } from '../diagnostics/diagnostic.js'
import { Problem, problem } from '../diagnostics/problem.js'
import { SourceFile } from '../diagnostics/source-file.js'
import { hoistDirectives } from './directives.js'
import { Files, type LinkHost, withoutByteOrderMark } from './files.js'
import { pasteIncludes } from './includes.js'
import { type LinkedSource, toLinkedSource } from './linked-source.js'
import { Scanner } from './scanner.js'
import { applyConditions, MAY_HAVE_CONDITIONS } from './wesl/conditions.js'
import { linkImports } from './wesl/index.js'
import { MAY_HAVE_PATHS } from './wesl/parse-module.js'

export interface LinkOptions {
  /** What `@if` tests. One that is not given is false. */
  conditions?: Record<string, boolean>
  /** For a piece that is not WGSL by itself: pastes includes and applies conditions, and parses and renames nothing. */
  unchecked?: boolean
}

const LINKER_SYNTAX = `#include|${MAY_HAVE_PATHS.source}|${MAY_HAVE_CONDITIONS.source}`
const ANYWHERE = new RegExp(LINKER_SYNTAX, 'i')
const OUTSIDE_COMMENTS = new RegExp(`/[/*]|${LINKER_SYNTAX}`, 'gi')

/** Most files have none of it, and many of the rest only in a comment. */
const mayNeedLinking = (file: SourceFile): boolean =>
  ANYWHERE.test(file.text) && reporting(file, () => new Scanner(file.text, OUTSIDE_COMMENTS).next() !== null)

/** Joins a shader with what it includes and imports, without checking it. Throws a `ShaderError` if that fails. */
export async function link(filename: string, host: LinkHost, options: LinkOptions = {}): Promise<LinkedSource> {
  const { conditions = {}, unchecked = false } = options
  for (const [name, value] of Object.entries(conditions))
    if (typeof value !== 'boolean' && value !== undefined)
      throw new TypeError(`the condition '${name}' must be true or false`)
  const text = await host.read(filename)
  const root = new SourceFile(filename, withoutByteOrderMark(text ?? ''))
  if (typeof text !== 'string') throw errorIn(root, problem(0, 'missing-file', filename))
  if (!mayNeedLinking(root)) return toLinkedSource(root, [root], [])

  const files = new Files(host, root)
  const tested = new Set<string>()
  const isSet = (name: string): boolean => {
    tested.add(name)
    return conditions[name] === true
  }
  const prepare = async (file: SourceFile): Promise<SourceFile> => {
    const pasted = await pasteIncludes(file, files)
    const selected = reporting(pasted, () => applyConditions(pasted, isSet))
    return pasted === file ? selected : reporting(selected, () => hoistDirectives(selected))
  }
  try {
    const prepared = await prepare(root)
    const joined = unchecked ? prepared : await linkImports(prepared, files, prepare)
    return toLinkedSource(joined, [...files.used], [...tested])
  } catch (thrown) {
    // Only a limit on the whole has no file of its own.
    throw thrown instanceof Problem ? errorIn(root, thrown) : thrown
  }
}
