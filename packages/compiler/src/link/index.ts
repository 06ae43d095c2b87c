// A shader's file in, and one text out that holds all that the shader includes and imports.
import { errorIn } from '../diagnostics/diagnostic.js'
import { Problem, problem } from '../diagnostics/problem.js'
import { MAY_INCLUDE } from '../syntax/include-directive.js'
import { isConstantValue } from './constant-value.js'
import { Files, type LinkHost, withoutByteOrderMark } from './files.js'
import { MAY_HAVE_IFDEFS } from './ifdef.js'
import { type LinkedSource, toLinkedSource } from './linked-source.js'
import { ShaderFile } from './shader-file.js'
import { Sources } from './sources.js'
import { MAY_HAVE_CONDITIONS } from './wesl/conditions.js'
import { HostConstants, type IsPredeclared } from './wesl/constants.js'
import { linkImports, mayBeWesl } from './wesl/index.js'

export interface LinkOptions {
  /** What `@if` and `#ifdef` test. One that is not given is false. */
  conditions?: Record<string, boolean>
  /** What `constants::NAME` stands for. A string is one WGSL const-expression. */
  constants?: Record<string, number | boolean | string>
  /** For a piece that is not WGSL by itself: pastes includes and applies `@if`, and parses and renames nothing. */
  unchecked?: boolean
}

const mayNeedLinking = (text: string): boolean =>
  (text.includes('#') && (MAY_INCLUDE.test(text) || MAY_HAVE_IFDEFS.test(text))) ||
  mayBeWesl(text) ||
  MAY_HAVE_CONDITIONS.test(text)

/** It is told WGSL's own names, since the linker knows nothing of the checker. */
export async function linkWith(
  isPredeclared: IsPredeclared,
  filename: string,
  host: LinkHost,
  options: LinkOptions,
): Promise<LinkedSource> {
  const { conditions = {}, constants = {}, unchecked = false } = options
  for (const [name, value] of Object.entries(constants))
    if (!isConstantValue(value) && value !== undefined)
      throw new TypeError(`the constant '${name}' must be a finite number, true, false or a string of WGSL`)
  for (const [name, value] of Object.entries(conditions))
    if (typeof value !== 'boolean' && value !== undefined)
      throw new TypeError(`the condition '${name}' must be true or false`)
  const text = await host.read(filename)
  const root = new ShaderFile(filename, withoutByteOrderMark(text ?? ''))
  if (typeof text !== 'string') throw errorIn(root, problem(0, 'missing-file', filename))
  if (!mayNeedLinking(root.text)) return toLinkedSource(root, [root], [])

  const files = new Files(host, root)
  const tested = new Set<string>()
  const sources = new Sources(files, (name) => tested.add(name) && conditions[name] === true, unchecked)
  try {
    const spliced = await sources.spliced(root)
    if (unchecked) return toLinkedSource(spliced, [...files.used], [...tested])
    const given = new HostConstants(constants, isPredeclared)
    const {
      file,
      warnings = [],
      hiddenOverrides = [],
    } = await linkImports(root, spliced, sources, given, isPredeclared)
    const linked = toLinkedSource(file, [...files.used], [...tested])
    if (warnings.length > 0) linked.warnings = [...warnings]
    if (hiddenOverrides.length > 0) linked.hiddenOverrides = [...hiddenOverrides]
    return linked
  } catch (thrown) {
    // Only a limit on the whole has no file of its own.
    throw thrown instanceof Problem ? errorIn(root, thrown) : thrown
  }
}
