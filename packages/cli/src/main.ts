import { createRequire } from 'node:module'
import { parseCommand } from './arguments.js'
import { build } from './build.js'
import { check } from './check.js'
import { fixSpirv } from './fix-spirv.js'
import { HELP } from './help.js'
import { printReflection } from './reflect.js'
import { Reporter } from './reporter.js'
import { types } from './types.js'

/** Runs the command, and gives its exit code. */
export async function main(args: string[]): Promise<number> {
  const reporter = new Reporter()
  await reporter.attempt(async () => {
    const command = parseCommand(args)
    if (command.name === 'build') await build(command, reporter)
    else if (command.name === 'check') await check(command, reporter)
    else if (command.name === 'reflect') await printReflection(command, reporter)
    else if (command.name === 'types') await types(command, reporter)
    else if (command.name === 'fix-spirv') await fixSpirv(command, reporter)
    else console.log(command.name === 'help' ? HELP : version())
  })
  return reporter.exitCode
}

function version(): string {
  return (createRequire(import.meta.url)('../package.json') as { version: string }).version
}
