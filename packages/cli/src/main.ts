import { createRequire } from 'node:module'
import { parseCommand } from './arguments.js'
import { build, recordOf } from './build.js'
import { check } from './check.js'
import type { BuildCommand, CheckCommand, Command } from './command.js'
import { fixSpirv } from './fix-spirv.js'
import { formatFiles } from './format.js'
import { helpOf } from './help.js'
import { findInputs, searchPlaces } from './inputs.js'
import { printReflection } from './reflect.js'
import { Reporter } from './reporter.js'
import { types } from './types.js'
import { asUsageError } from './usage-error.js'
import { Watcher } from './watcher.js'

/** Runs the command, and gives its exit code. */
export async function main(args: string[]): Promise<number> {
  const reporter = new Reporter()
  await reporter.attempt(() => {
    requireWorkingFolder()
    const command = parseCommand(args)
    return 'watch' in command && command.watch ? watch(command, args) : run(command, reporter)
  })
  return reporter.exitCode
}

async function run(command: Command, reporter: Reporter, watcher?: Watcher): Promise<void> {
  reporter.isQuiet = 'quiet' in command && command.quiet === true
  if (command.name === 'build') await build(command, reporter, watcher)
  else if (command.name === 'check') await check(command, reporter, watcher)
  else if (command.name === 'reflect') await printReflection(command, reporter)
  else if (command.name === 'types') await types(command, reporter)
  else if (command.name === 'format') await formatFiles(command, reporter)
  else if (command.name === 'fix-spirv') await fixSpirv(command, reporter)
  else if (command.name === 'lsp') await (await import('@polyshade/lsp')).serve(version())
  else console.log(command.name === 'help' ? helpOf(command.topic) : version())
}

function watch(command: BuildCommand | CheckCommand, args: string[]): Promise<never> {
  const watcher = new Watcher()
  const isBuild = command.name === 'build'
  return watcher.repeat(
    async () => {
      const reporter = new Reporter()
      if (command.optionsFile) watcher.addFile(command.optionsFile)
      // Parsing reads the options file anew.
      await reporter.attempt(() => run(parseCommand(args), reporter, watcher))
      reporter.note('watching for changes')
    },
    async () => {
      const files = await findInputs(command.patterns)
      const record = isBuild && recordOf(command)
      return record ? files.filter((file) => !record.hides(file)) : files
    },
    () => searchPlaces(command.patterns),
  )
}

function requireWorkingFolder(): void {
  try {
    process.cwd()
  } catch (thrown) {
    throw asUsageError(thrown, 'find the working folder')
  }
}

function version(): string {
  return (createRequire(import.meta.url)('../package.json') as { version: string }).version
}
