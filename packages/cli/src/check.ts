import { type CheckTarget, checkTarget, type Diagnostic, reflect, type Shader } from '@polyshade/compiler'
import { inWords, keptIn, overridesOf, refusalsOf } from '@polyshade/options'
import { requireOverrides } from './build.js'
import type { CheckCommand } from './command.js'
import { findInputs } from './inputs.js'
import { counted, type Reporter } from './reporter.js'
import { ShaderReader, type ValidShader } from './shader-reader.js'
import { UsageError } from './usage-error.js'
import type { Watcher } from './watcher.js'

export async function check(command: CheckCommand, reporter: Reporter, watcher?: Watcher): Promise<void> {
  const { patterns, format, translatingFlag } = command
  reporter.printsDiagnostics = format === 'text'
  const inputs = await findInputs(patterns, reporter)
  const reader = new ShaderReader(command, reporter, watcher)
  const isGiven = command.targets.length > 0
  const targetsOf = (input: string): readonly CheckTarget[] =>
    isGiven ? command.targets : (reader.projectOf(input).settings.check ?? [])
  const lists = new Set(inputs.map((input) => inWords([...new Set(targetsOf(input))], 'and')))
  if (translatingFlag && !isGiven && inputs.every((input) => targetsOf(input).length === 0))
    throw new UsageError(`--${translatingFlag} needs --target`)

  /** Only those that a target is asked about. */
  const shaders: ValidShader[] = []
  let [valid, whole] = [0, 0]
  const isLibrary = (shader: Shader): boolean =>
    reflect(shader, { overrides: overridesOf(shader, command.overrides) }).entryPoints.length === 0
  const refusalsIn = async (input: string): Promise<Diagnostic[]> => {
    const readFor = await reader.open(input)
    let targets = targetsOf(input)
    if (!isGiven) {
      const { shader } = await readFor('wgsl')
      // As in a bundler, a project's targets are not asked to run a library.
      if (targets.length > 0 && isLibrary(shader)) targets = []
    }
    const earlier = shaders.length
    const refusals = await refusalsOf(targets, async (target) => {
      const { shader, source } = await readFor(target)
      shaders.push({ shader, source })
      const overrides = overridesOf(shader, command.overrides)
      const keepOverrides = keptIn(shader, command.options.keepOverrides)
      const options = { ...command.options, overrides, keepOverrides, target }
      const refuse = (): Diagnostic[] => checkTarget(shader, options)
      return watcher?.remembered(`refusals ${target} ${input}`, [source, options], refuse) ?? refuse()
    })
    if (shaders.length - earlier === new Set(targets).size) whole++
    return refusals
  }
  await reporter.attemptEach('checking', inputs, async (input) => {
    if (reader.isUnchecked(input)) {
      await reader.linkPiece(input)
      whole++
      valid++
      return
    }
    const refusals = await refusalsIn(input)
    reporter.report(refusals)
    if (refusals.every(({ severity }) => severity !== 'error')) valid++
  })
  // A file that failed may be the one that declares an override.
  if (whole === inputs.length && inputs.length > 0) await reporter.attempt(() => requireOverrides(command, shaders))

  const [list] = lists
  const forTargets = lists.size > 1 ? " for their projects' targets" : list ? ` for ${list}` : ''
  if (format === 'json') console.log(JSON.stringify(reporter.diagnostics, null, 2))
  else if (inputs.length > 0) reporter.print(`${valid} of ${counted(inputs.length, 'file')} valid${forTargets}`)
}
