import { dirname, join, parse, relative, resolve, sep } from 'node:path'
import { overrideName } from '@polyshade/common'
import type { Shader } from '@polyshade/compiler'
import type { BuildCommand } from './arguments.js'
import { findInputs, type LinkedShader, readShader } from './inputs.js'
import { OutputWriter } from './output-writer.js'
import { outputFiles } from './outputs.js'
import type { Reporter } from './reporter.js'
import { UsageError } from './usage-error.js'

export async function build(command: BuildCommand, reporter: Reporter): Promise<void> {
  const files = await findInputs(command.patterns, reporter)
  const linked: LinkedShader[] = []
  for (const file of files) {
    const read = await readShader(file, command, reporter)
    if (read) linked.push(read)
  }
  const shaders = linked.map(({ shader }) => shader)
  // A file that failed may be the one that declares an override.
  if (reporter.exitCode === 0) requireOverrides(command, shaders)

  const base = commonFolder(files)
  const writer = new OutputWriter([...files, ...linked.flatMap((read) => read.files)])
  for (const shader of shaders)
    await reporter.attempt(async () => {
      const { dir, name } = parse(relative(base, shader.filename))
      const outputs = outputFiles(shader, join(command.outDir, dir, name), command)
      writer.write(shader.filename, outputs)
      for (const { path } of outputs) console.log(path)
    })
}

/** A shader ignores an override that it lacks, but one that they all lack is a slip. */
function requireOverrides({ overrides }: BuildCommand, shaders: readonly Shader[]): void {
  for (const key of overrides.keys()) {
    if (shaders.some((shader) => overrideName(shader, key))) continue
    const known = new Set(shaders.flatMap((shader) => shader.overrides.map(({ name }) => name)))
    const hint = known.size > 0 ? `; the overrides are: ${[...known].join(', ')}` : ''
    throw new UsageError(`no shader has an override named '${key}'${hint}`)
  }
}

/** Outputs keep their folders below this one, so that inputs of one name stay apart. */
export function commonFolder(files: readonly string[]): string {
  let folder = dirname(resolve(files[0] ?? '.'))
  for (const file of files) while (relative(folder, file).startsWith(`..${sep}`)) folder = dirname(folder)
  return folder
}
