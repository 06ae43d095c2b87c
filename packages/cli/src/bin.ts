#!/usr/bin/env node
import { main } from './main.js'
import { EXIT } from './reporter.js'

let hasLostOutput = false

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE' || hasLostOutput) return
  hasLostOutput = true
  console.error(`polyshade: cannot write standard output: ${error.message}`)
  process.exitCode = EXIT.badUsage
})
// There is nowhere left to report this.
process.stderr.on('error', () => {})

const exitCode = await main(process.argv.slice(2))
process.exitCode ??= exitCode
