import { checkTarget, type Diagnostic } from '@polyshade/compiler'
import { inWords, keptIn, languageOf, overridesOf, refusalsOf } from '@polyshade/options'
import { requireOverrides } from './build.js'
import type { CheckCommand } from './command.js'
import { findInputs } from './inputs.js'
import { counted, type Reporter } from './reporter.js'
import { ShaderReader, type ValidShader } from './shader-reader.js'
import type { Watcher } from './watcher.js'

export async function check(command: CheckCommand, reporter: Reporter, watcher?: Watcher): Promise<void> {
  const { patterns, format, targets } = command
  reporter.printsDiagnostics = format === 'text'
  const inputs = await findInputs(patterns, reporter)
  const reader = new ShaderReader(command, reporter, watcher)
  /** Only for `--target`. */
  const shaders: ValidShader[] = []
  let valid = 0
  await reporter.attemptEach('checking', inputs, async (input) => {
    const readFor = await reader.open(input)
    if (targets.length === 0) await readFor('wgsl')
    const refusals = await refusalsOf(targets, async (target) => {
      const { shader, source } = await readFor(languageOf(target))
      shaders.push({ shader, source })
      const overrides = overridesOf(shader, command.overrides)
      const keepOverrides = keptIn(shader, command.options.keepOverrides)
      const options = { ...command.options, overrides, keepOverrides, target }
      const refuse = (): Diagnostic[] => checkTarget(shader, options)
      return watcher?.remembered(`refusals ${target} ${input}`, [source, options], refuse) ?? refuse()
    })
    reporter.report(refusals)
    if (refusals.every(({ severity }) => severity !== 'error')) valid++
  })
  // A file that failed may be the one that declares an override.
  if (shaders.length === inputs.length * targets.length && inputs.length > 0)
    await reporter.attempt(() => requireOverrides(command, shaders))

  const forTargets = targets.length > 0 ? ` for ${inWords(targets, 'and')}` : ''
  if (format === 'json') console.log(JSON.stringify(reporter.diagnostics, null, 2))
  else if (inputs.length > 0) reporter.print(`${valid} of ${counted(inputs.length, 'file')} valid${forTargets}`)
}
