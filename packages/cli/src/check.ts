import type { CheckCommand } from './command.js'
import { findInputs } from './inputs.js'
import { counted, type Reporter } from './reporter.js'
import { ShaderReader } from './shader-reader.js'
import type { Watcher } from './watcher.js'

export async function check(command: CheckCommand, reporter: Reporter, watcher?: Watcher): Promise<void> {
  const { patterns, format } = command
  reporter.printsDiagnostics = format === 'text'
  const inputs = await findInputs(patterns, reporter)
  const reader = new ShaderReader(command, reporter, watcher)
  let valid = 0
  await reporter.attemptEach('checking', inputs, async (input) => {
    await reader.read(input)
    valid++
  })

  if (format === 'json') console.log(JSON.stringify(reporter.diagnostics, null, 2))
  else if (inputs.length > 0) reporter.print(`${valid} of ${counted(inputs.length, 'file')} valid`)
}
