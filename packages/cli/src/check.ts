import type { CheckCommand } from './arguments.js'
import { findInputs, readShader } from './inputs.js'
import type { Reporter } from './reporter.js'

export async function check(command: CheckCommand, reporter: Reporter): Promise<void> {
  const { patterns, format } = command
  reporter.printsDiagnostics = format === 'text'
  const files = await findInputs(patterns, reporter)
  let valid = 0
  for (const file of files) if (await readShader(file, command, reporter)) valid++

  if (format === 'json') console.log(JSON.stringify(reporter.diagnostics, null, 2))
  else if (files.length > 0) console.log(`${valid} of ${files.length} ${files.length === 1 ? 'file' : 'files'} valid`)
}
