import { join, parse, relative } from 'node:path'
import { overrideName } from '@polyshade/common'
import { type BuildCommand, STANDARD_STREAM } from './command.js'
import { commonFolder, findInputs } from './inputs.js'
import { OutputRecord } from './output-record.js'
import { behindLink, OutputWriter } from './output-writer.js'
import { type OutputFile, outputFiles } from './outputs.js'
import { counted, type Reporter } from './reporter.js'
import { ShaderReader, type ValidShader } from './shader-reader.js'
import { writeStandardOutput } from './streams.js'
import { UsageError } from './usage-error.js'
import type { Watcher } from './watcher.js'

export async function build(command: BuildCommand, reporter: Reporter, watcher?: Watcher): Promise<void> {
  const startedAt = performance.now()
  const { patterns, destination, stdinName, optionsFile } = command
  const record = recordOf(command)
  const inputs = await findInputs(patterns, { reporter, isOutput: record?.has })
  if (inputs.length === 0) return
  if ('file' in destination && inputs.length > 1) throw new UsageError(`${inputs.length} inputs need --out-dir`)

  const reader = new ShaderReader(command, reporter, watcher)
  const shaders: ValidShader[] = []
  await reporter.attemptEach('checking', inputs, async (input) => shaders.push(await reader.read(input)))
  // A file that failed may be the one that declares an override.
  if (reporter.exitCode === 0) requireOverrides(command, shaders)

  if ('file' in destination && destination.file === STANDARD_STREAM) {
    for (const { shader } of shaders) writeStandardOutput(outputFiles(shader, STANDARD_STREAM, command)[0].contents)
    return
  }

  const base = commonFolder(inputs.map((input) => reader.nameOf(input)))
  const otherInputs = [optionsFile ?? [], inputs[0] === STANDARD_STREAM ? ['/dev/stdin', stdinName ?? ''] : []].flat()
  const writer = new OutputWriter([...reader.files, ...otherInputs], Boolean(watcher))
  const written: string[][] = []
  await reporter.attemptEach('building', shaders, ({ shader, source }) => {
    const { dir, name } = parse(relative(base, shader.filename))
    const path = 'file' in destination ? behindLink(destination.file) : join(destination.folder, dir, name)
    const translate = (): OutputFile[] => outputFiles(shader, path, command)
    const files = watcher?.remembered(`build ${shader.filename}`, [source, path, command], translate) ?? translate()
    const paths = writer.write(shader.filename, files)
    written.push(paths)
    for (const each of paths) reporter.print(each)
  })
  record?.update(await findInputs(patterns), writer)
  reporter.note(summaryOf(written, inputs.length, reporter, performance.now() - startedAt))
}

export function recordOf({ destination }: BuildCommand): OutputRecord | undefined {
  return 'folder' in destination ? new OutputRecord(destination.folder) : undefined
}

/** A shader ignores an override that it lacks, but one that they all lack is a slip. */
function requireOverrides({ overrides }: BuildCommand, shaders: readonly ValidShader[]): void {
  for (const key of overrides.keys()) {
    if (shaders.some(({ shader }) => overrideName(shader, key))) continue
    const known = new Set(shaders.flatMap(({ shader }) => shader.overrides.map(({ name }) => name)))
    const hint = known.size > 0 ? `; the overrides are: ${[...known].join(', ')}` : ''
    throw new UsageError(`no shader has an override named '${key}'${hint}`)
  }
}

/** `written` has a list of paths for each shader that was built. */
function summaryOf(written: string[][], total: number, { diagnostics }: Reporter, milliseconds: number): string {
  const problems = ['error', 'warning'].flatMap((kind) => {
    const { length } = diagnostics.filter(({ severity }) => severity === kind)
    return length > 0 ? [counted(length, kind)] : []
  })
  const counts = [`${counted(written.flat().length, 'file')} written`, ...problems].join(', ')
  return `built ${written.length} of ${counted(total, 'shader')} in ${(milliseconds / 1000).toFixed(2)} s: ${counts}`
}
