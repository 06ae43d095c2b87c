import { relative, resolve } from 'node:path'
import { applyChange, type Change, Project, planDeclarations, Reflector } from '@polyshade/codegen'
import { reflect } from '@polyshade/compiler'
import { SHADER_FILE } from '@polyshade/files'
import { languageOf, selectionOf } from '@polyshade/options'
import type { TypesCommand } from './command.js'
import { commonFolder, findInputs, isBelow } from './inputs.js'
import { isTerminal } from './progress.js'
import { counted, type Reporter } from './reporter.js'
import { ShaderReader } from './shader-reader.js'
import { asUsageError, UsageError } from './usage-error.js'

export async function types(command: TypesCommand, reporter: Reporter): Promise<void> {
  const { settings, root, conditions, constants, aliases } = command
  const reader = new ShaderReader(command, reporter)
  const inputs = (await findInputs(command.patterns, reporter)).filter((file) => !reader.isUnchecked(file))
  const other = inputs.find((file) => !SHADER_FILE.test(file))
  if (other) throw new UsageError(`types takes .wgsl and .wesl files, not ${other}`)

  const shaders = inputs.map((file) => resolve(file))
  const reflector = new Reflector({ root, aliases, conditions, constants, overrides: settings.overrides })
  const project = Project.open(shaders.every(isInWorkingFolder) ? process.cwd() : commonFolder(shaders), shaders)
  const request = { ...settings, shaders, outDir: command.outDir && resolve(command.outDir) }
  const changes = await project
    .then((opened) => planDeclarations(opened, reflector, request))
    .catch((thrown: unknown) => {
      throw asUsageError(thrown, `read ${(thrown as NodeJS.ErrnoException).path ?? 'the declarations'}`)
    })

  // A piece of a valid shader need not be valid alone. For any other file, a second try gives the reason.
  const parts = reflector.partsOfValid(languageOf(settings.target ?? 'wgsl'))
  for (const file of inputs.filter((input) => !parts.has(resolve(input))))
    await reporter.attempt(async () => {
      const { shader } = await reader.read(file, settings.target)
      reflect(shader, selectionOf(shader, { overrides: new Map() }, settings.overrides))
    })
  // A map moves with every new line of a shader, and need not be committed.
  for (const change of changes)
    if (!command.check || !change.isForEditor) await reporter.attempt(() => carryOut(change, command, reporter))
  // In a script, where it runs before every `tsc`, it is silent if there was nothing to do.
  if (isTerminal() && reporter.exitCode === 0)
    reporter.note(
      `typed ${counted(inputs.length, 'shader')}: ${counted(changes.filter(isListed).length, 'file')} changed`,
    )
}

const isInWorkingFolder = (file: string): boolean => isBelow('', file)

/** A map goes without saying. */
const isListed = ({ path }: Change): boolean => !path.endsWith('.map')

function carryOut(change: Change, { check }: TypesCommand, reporter: Reporter): void {
  const path = relative('', change.path)
  if (change.kind === 'blocked') throw new UsageError(`will not overwrite ${path}, which polyshade did not write`)
  if (check) return reporter.fail(`${path} ${change.kind === 'write' ? 'is missing or stale' : 'has no shader'}`)
  try {
    applyChange(change)
  } catch (thrown) {
    throw asUsageError(thrown, `${change.kind} ${path}`)
  }
  if (isListed(change)) console.log(change.kind === 'write' ? path : `removed ${path}`)
}
