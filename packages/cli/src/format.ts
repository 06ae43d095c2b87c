import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { format, ShaderError } from '@polyshade/compiler'
import { type ProjectFile, projectFileOf } from '@polyshade/files'
import { type FormatCommand, STANDARD_STREAM } from './command.js'
import { findInputs } from './inputs.js'
import { replaceFile, requireRegular } from './output-writer.js'
import { counted, type Reporter } from './reporter.js'
import { uninterrupted } from './signals.js'
import { readStandardInput, writeStandardOutput } from './streams.js'
import { asUsageError } from './usage-error.js'

export async function formatFiles(command: FormatCommand, reporter: Reporter): Promise<void> {
  const { patterns, check, stdinName } = command
  const inputs = await findInputs(patterns, reporter)
  /** The projects' files whose errors have been told. */
  const broken = new Set<string | undefined>()
  let changed = 0
  await reporter.attemptEach('formatting', inputs, async (input) => {
    const isStream = input === STANDARD_STREAM
    const filename = isStream ? stdinName || 'stdin.wgsl' : input
    const project = projectFileOf(filename, { root: process.cwd() })
    if (broken.has(project.path)) return
    if (project.diagnostics.length > 0) broken.add(project.path)
    project.requireValid()

    const bytes = isStream ? await readStandardInput() : read(input)
    if (!isUtf8(bytes)) return reporter.reportBinary(filename, 'this file is not UTF-8; save it as UTF-8')
    const source = bytes.toString()
    const result = formatted(source, filename, project, command)
    if (isStream && !check) return writeStandardOutput(result)
    if (result === source) return
    if (!check) await uninterrupted(() => replaceFile(input, result))
    reporter.print(filename)
    changed++
  })
  if (check && changed > 0) reporter.fail(`${counted(changed, 'file')} would change`)
}

function read(path: string): Buffer {
  requireRegular(path)
  try {
    return readFileSync(path)
  } catch (thrown) {
    throw asUsageError(thrown, `read ${path}`)
  }
}

function formatted(source: string, filename: string, project: ProjectFile, { style }: FormatCommand): string {
  const { indent = project.settings.format?.indent, width = project.settings.format?.width } = style
  try {
    return format(source, { indent, width, filename })
  } catch (thrown) {
    // The project has said that this file need not be WGSL.
    if (thrown instanceof ShaderError && project.isUnchecked(filename)) return source
    throw thrown
  }
}
