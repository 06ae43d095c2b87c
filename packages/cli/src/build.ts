import { dirname } from 'node:path'
import type { AnyTarget } from '@polyshade/compiler'
import { PROJECT_FILE } from '@polyshade/files'
import { overrideName } from '@polyshade/options'
import { type BuildCommand, STANDARD_STREAM, type Translating } from './command.js'
import { withoutOutputs } from './earlier-outputs.js'
import { commonFolder, findInputs, Search } from './inputs.js'
import { OutputGuard, type Sources } from './output-guard.js'
import { OutputQueue } from './output-queue.js'
import { OutputRecord } from './output-record.js'
import { namedOutput } from './output-writer.js'
import { type OutputFile, outputFiles, outputPath } from './outputs.js'
import { counted, type Reporter } from './reporter.js'
import { ShaderReader, type ValidShader } from './shader-reader.js'
import { uninterrupted } from './signals.js'
import { writeStandardOutput } from './streams.js'
import { UsageError } from './usage-error.js'
import type { Watcher } from './watcher.js'

interface TargetShader extends ValidShader {
  target: AnyTarget
}

export async function build(command: BuildCommand, reporter: Reporter, watcher?: Watcher): Promise<void> {
  const startedAt = performance.now()
  const { patterns, destination } = command
  const search = await Search.run(patterns, reporter)
  // Read after the search, so that it lists all that the search saw of a build that runs meanwhile.
  const record = recordOf(command)
  const reader = new ShaderReader(command, reporter, watcher)
  const files = reader.withoutPieces(search.files, patterns)
  if (files.length === 0 && search.files.length > 0)
    throw new UsageError(`${PROJECT_FILE} leaves every input unchecked`)
  const inputs = record ? await withoutOutputs(files, command, record) : files
  if (inputs.length === 0) return
  if ('file' in destination && inputs.length > 1) throw new UsageError(`${inputs.length} inputs need --out-dir`)

  /** For each valid input, its shader for each target. */
  const shaders: TargetShader[][] = []
  await reporter.attemptEach('checking', inputs, async (input) => {
    const readFor = await reader.open(input)
    const own: TargetShader[] = []
    for (const target of command.targets) own.push({ target, ...(await readFor(target)) })
    shaders.push(own)
  })
  // A file that failed may be the one that declares an override.
  if (reporter.exitCode === 0) requireOverrides(command, shaders.flat())

  if (!record) {
    for (const [{ shader, target }] of shaders)
      writeStandardOutput(outputFiles(shader, target, STANDARD_STREAM, command)[0].contents)
    return
  }

  // Other targets' names are seldom included, and a link that succeeds has read all its includes but those under a condition.
  const mayBeNamed =
    command.targets.includes('wgsl') ||
    shaders.length < inputs.length ||
    files.length < search.files.length ||
    shaders.flat().some(({ source }) => source.conditions.length > 0)
  const named = mayBeNamed ? await reader.namedFiles(search.matches) : []
  const guard = new OutputGuard(record, { search, named, ...sourcesOf(command, inputs, reader) })
  const queue = new OutputQueue(guard, reporter, Boolean(watcher))
  const base = commonFolder(inputs.map((input) => reader.nameOf(input)))
  await reporter.attemptEach('building', shaders, (own) => {
    const { filename } = own[0].shader
    const path = outputPath(filename, base, command)
    const translate = (): OutputFile[] =>
      own.flatMap(({ shader, target }) => outputFiles(shader, target, path, command))
    const causes = [own.map(({ source }) => source), path, command]
    return queue.add(filename, watcher?.remembered(`build ${filename}`, causes, translate) ?? translate())
  })
  await queue.flush()
  const found = await findInputs(patterns)
  await uninterrupted(() => guard.finish(found))
  reporter.note(summaryOf(queue.written, inputs.length, reporter, performance.now() - startedAt))
}

/** Standard output has none. */
export function recordOf({ destination, targets }: BuildCommand): OutputRecord | undefined {
  if ('folder' in destination) return new OutputRecord(destination.folder)
  if (destination.file === STANDARD_STREAM) return undefined
  return new OutputRecord(dirname(namedOutput(destination.file, targets[0])))
}

function sourcesOf(
  { optionsFile, stdinName }: BuildCommand,
  inputs: readonly string[],
  { files }: ShaderReader,
): Pick<Sources, 'inputs' | 'read'> {
  const read = [...files, optionsFile ?? []].flat()
  if (inputs[0] !== STANDARD_STREAM) return { inputs, read }
  return { inputs: stdinName ? [stdinName] : [], read: [...read, '/dev/stdin', stdinName ?? []].flat() }
}

/** A shader ignores an override that it lacks, but one that they all lack is a slip. */
export function requireOverrides({ overrides, options }: Translating, shaders: readonly ValidShader[]): void {
  const kept = typeof options.keepOverrides === 'object' ? options.keepOverrides : []
  for (const key of [...overrides.keys(), ...kept]) {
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
