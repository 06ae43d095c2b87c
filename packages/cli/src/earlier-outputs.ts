import { type BuildCommand, STANDARD_STREAM } from './command.js'
import { FileSet, isSameFile } from './file-set.js'
import { commonFolder, isBelow } from './inputs.js'
import { matchesDisk, type OutputRecord } from './output-record.js'
import { outputFiles, outputPath } from './outputs.js'
import { Reporter } from './reporter.js'
import { ShaderReader } from './shader-reader.js'

/** The files to build: those that no earlier run wrote, unless there is nothing else. */
export async function withoutOutputs(
  files: readonly string[],
  command: BuildCommand,
  record: OutputRecord,
): Promise<readonly string[]> {
  const inputs = files.filter((file) => file === STANDARD_STREAM || !record.hides(file))
  if (inputs.length === 0) return files
  if (inputs.length === 1 || !command.targets.includes('wgsl')) return inputs

  // The record may be lost, or the search wider than last time. Then an output shows by standing where another's goes.
  const { destination } = command
  const outside = inputs.filter((input) => 'folder' in destination && !isBelow(destination.folder, input))
  const sources = outside.length > 0 ? outside : inputs
  const base = commonFolder(sources)
  const [all, outputs] = [new FileSet(inputs), new FileSet()]
  for (const source of sources) {
    const start = outputPath(source, base, command)
    const path = 'file' in destination ? start : `${start}.wgsl`
    if (!all.has(path) || isSameFile(path, source)) continue
    if (record.owns(path) || (await isBuiltAlready(source, start, command))) outputs.add(path)
  }
  const rest = inputs.filter((input) => !outputs.has(input))
  return 'file' in destination || commonFolder(rest) === base ? rest : inputs
}

async function isBuiltAlready(source: string, path: string, command: BuildCommand): Promise<boolean> {
  const silent = Object.assign(new Reporter(), { printsDiagnostics: false })
  try {
    const { shader } = await new ShaderReader(command, silent).read(source)
    return matchesDisk(outputFiles(shader, 'wgsl', path, command)[0])
  } catch {
    // The build itself reports the fault.
    return false
  }
}
