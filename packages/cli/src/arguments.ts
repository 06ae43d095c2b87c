import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { AnyTarget, CheckTarget, WarningOptions } from '@polyshade/compiler'
import {
  CHECK_TARGET,
  COMMON_OPTIONS,
  descriptionOf,
  FLAG_SETTINGS,
  isConstant,
  type OverrideValue,
  parseConditions,
  parseOverrideValue,
  STYLE_OPTIONS,
  splitList,
  TARGET,
  VARIANT,
  withSettings,
} from '@polyshade/options'
import {
  type BuildCommand,
  type CheckCommand,
  type Command,
  type FixSpirvCommand,
  type FormatCommand,
  type ReflectCommand,
  type SourceSettings,
  STANDARD_STREAM,
  type Translating,
  type TypesCommand,
} from './command.js'
import { type CommandName, FLAGS, type Flag, GENERAL_FLAGS, TRANSLATING_FLAGS } from './flags.js'
import { type OptionsFile, readOptionsFile } from './options-file.js'
import { UsageError } from './usage-error.js'

type Parsed<Name extends CommandName> = ReturnType<
  typeof parseArgs<{ options: (typeof FLAGS)[Name]; allowPositionals: true }>
>
type SourceValues = Pick<
  Parsed<'check'>['values'],
  'warn' | 'no-warn' | 'if' | 'const' | 'root' | 'alias' | 'stdin-name'
>

const PARSERS = {
  build: parseBuild,
  check: parseCheck,
  reflect: parseReflect,
  types: parseTypes,
  format: parseFormat,
  'fix-spirv': parseFixSpirv,
  lsp: parseLsp,
}

const isCommandName = (word: string): word is CommandName => Object.hasOwn(PARSERS, word)

export function parseCommand(args: string[]): Command {
  const { values } = parseArgs({ args, options: GENERAL_FLAGS, strict: false })
  const [name, ...rest] = args
  if (values.help || name === 'help') return { name: 'help', topic: args.find(isCommandName) }
  if (values.version) return { name: 'version' }
  if (isCommandName(name)) return PARSERS[name](rest)
  const fault = name === undefined ? 'no command given' : `unknown command '${name}'`
  throw new UsageError(`${fault}; the commands are: ${Object.keys(PARSERS).join(', ')} (see --help)`)
}

function parseBuild(args: string[]): BuildCommand {
  const { values, positionals } = parseFlags('build', args)
  if (!values.target) throw new UsageError('build needs --target (see --help)')
  const targets = splitList(values.target).map(parseTarget)
  const translating = parseTranslating(values)
  return {
    name: 'build',
    patterns: positionals,
    targets,
    destination: parseDestination({ values, positionals }, targets, translating.options),
    reflect: values.reflect,
    watch: values.watch,
    quiet: values.quiet,
    ...translating,
  }
}

/** The options file holds constants too, so the two are read together. */
function parseTranslating(
  values: SourceValues & Pick<Parsed<'build'>['values'], 'options' | 'entry' | 'override'>,
): SourceSettings & Translating {
  const { constants, ...fromFile }: OptionsFile = values.options === undefined ? {} : readOptionsFile(values.options)
  return {
    options: withFlags({ entryPoint: values.entry && splitList(values.entry), ...fromFile }, values),
    optionsFile: values.options,
    ...parseSourceSettings(values, constants),
    overrides: new Map(values.override?.map(parseOverride)),
  }
}

/** Lays the flags that the compiler's schema spells over the options. */
function withFlags(options: BuildCommand['options'], values: Record<string, unknown>): BuildCommand['options'] {
  const given = new Map<string, string>()
  for (const { name, value, mayStandAlone, faultIn } of FLAG_SETTINGS) {
    if (values[name] === undefined) continue
    const texts = [values[name]].flat()
    // Given once alone, it holds for everything.
    const text = value && !(mayStandAlone && texts.includes('')) ? texts.join() : ''
    refuse(faultIn(text))
    given.set(name, text)
  }
  return withSettings(options, FLAG_SETTINGS, given)
}

function parseDestination(
  { values, positionals }: Parsed<'build'>,
  targets: AnyTarget[],
  { sourceMap }: BuildCommand['options'],
): BuildCommand['destination'] {
  const { 'out-dir': folder, output } = values
  if (folder && output) throw new UsageError('build takes --out-dir or -o, not both')
  if (folder) return { folder }
  const file = output ?? (positionals[0] === STANDARD_STREAM ? STANDARD_STREAM : '')
  if (!file) throw new UsageError('build needs --out-dir, or -o for a single output')
  if (targets.length > 1) throw new UsageError('several targets need --out-dir')
  if (file !== STANDARD_STREAM) return { file }

  if (values.reflect || values.watch)
    throw new UsageError(`--${values.reflect ? 'reflect' : 'watch'} needs --out-dir, or -o with a file`)
  const { output: shape, label } = descriptionOf(targets[0])
  if (sourceMap && shape.kind === 'binary')
    throw new UsageError(`a source map of ${label} needs --out-dir, or -o with a file`)
  return { file }
}

function parseCheck(args: string[]): CheckCommand {
  const { values, positionals } = parseFlags('check', args)
  const { format = 'text', watch, quiet } = values
  if (format !== 'text' && format !== 'json')
    throw new UsageError(`unknown --format '${format}'; expected one of: text, json`)
  const targets = splitList(values.target ?? []).map(parseCheckTarget)
  const translatingFlag = Object.keys(TRANSLATING_FLAGS).find((flag) => flag in values)
  const translating = parseTranslating(values)
  return { name: 'check', patterns: positionals, targets, translatingFlag, format, watch, quiet, ...translating }
}

function parseReflect(args: string[]): ReflectCommand {
  const { values, positionals } = parseFlags('reflect', args)
  return {
    name: 'reflect',
    target: values.target === undefined ? undefined : parseTarget(values.target),
    inputs: positionals,
    ...parseSourceSettings(values),
    entryPoint: values.entry && splitList(values.entry),
    overrides: new Map(values.override?.map(parseOverride)),
    comments: values.comments,
  }
}

function parseTypes(args: string[]): TypesCommand {
  const { values, positionals } = parseFlags('types', args)
  if (positionals[0] === STANDARD_STREAM) throw new UsageError('types takes files, not standard input')
  if (values['out-dir'] === '') throw new UsageError('--out-dir needs a folder')
  return {
    name: 'types',
    patterns: positionals,
    outDir: values['out-dir'],
    check: values.check,
    ...parseSourceSettings(values),
    settings: {
      target: values.target === undefined ? undefined : parseTarget(values.target),
      variants: values.variants && splitList(values.variants).map(parseVariant),
      overrides: Object.fromEntries(values.override?.map(parseOverride) ?? []),
    },
  }
}

function parseFormat(args: string[]): FormatCommand {
  const { values, positionals } = parseFlags('format', args)
  const { indent, width, check, quiet, 'stdin-name': stdinName } = values
  const style: FormatCommand['style'] = {}
  if (indent !== undefined) style.indent = indent === 'tab' ? indent : parseCount('indent', indent)
  if (width !== undefined) style.width = parseCount('width', width)
  return { name: 'format', patterns: positionals, style, check, quiet, stdinName }
}

function parseCount(flag: keyof typeof STYLE_OPTIONS, text: string): number {
  refuse(STYLE_OPTIONS[flag].faultIn(/^\d+$/.test(text) ? Number(text) : text, flag))
  return Number(text)
}

function parseFixSpirv(args: string[]): FixSpirvCommand {
  const { values, positionals } = parseFlags('fix-spirv', args)
  if (positionals.length > 1) throw new UsageError(`fix-spirv takes one file, not ${positionals.length}`)
  if (!values.output) throw new UsageError('fix-spirv needs -o, with the file to write')
  return { name: 'fix-spirv', input: positionals[0], output: values.output }
}

function parseLsp(args: string[]): Command {
  // VS Code's client adds this, and the server's library reads it.
  const { positionals } = parseFlags(
    'lsp',
    args.filter((arg) => !arg.startsWith('--clientProcessId=')),
  )
  if (positionals.length > 0) throw new UsageError('lsp takes no files')
  return { name: 'lsp' }
}

function parseSourceSettings(values: SourceValues, shared?: SourceSettings['constants']): SourceSettings {
  const list = values.if?.join() ?? ''
  const conditions = parseConditions(list)
  if (!conditions) throw new UsageError(`--if takes names of conditions, with commas between, not '${list}'`)
  return {
    warnings: parseWarnings(values),
    conditions: Object.fromEntries(conditions),
    constants: { ...shared, ...Object.fromEntries(values.const?.map(parseConstant) ?? []) },
    root: resolve(values.root ?? '.'),
    aliases: Object.fromEntries(values.alias?.map(parseAlias) ?? []),
    stdinName: values['stdin-name'] || undefined,
  }
}

function parseConstant(text: string): [string, string] {
  const [, name = '', value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (!isConstant(name, value)) throw new UsageError(`--const takes NAME=VALUE with a WGSL expression, not '${text}'`)
  return [name, value]
}

function parseAlias(text: string): [string, string] {
  const [, name, path] = /^([^=]+)=(.+)$/.exec(text) ?? []
  if (!name) throw new UsageError(`--alias takes NAME=PATH, not '${text}'`)
  return [name, path]
}

function parseWarnings(values: SourceValues): WarningOptions {
  const switched = (flag: 'warn' | 'no-warn'): [string, boolean][] =>
    splitList(values[flag] ?? []).map((code) => [code, flag === 'warn'])
  const warnings = Object.fromEntries([...switched('warn'), ...switched('no-warn')])
  refuse(COMMON_OPTIONS.warnings.faultIn(warnings, 'warnings'))
  return warnings
}

function parseFlags<Name extends CommandName>(command: Name, args: string[]): Parsed<Name> {
  const options = FLAGS[command]
  let parsed: Parsed<Name>
  try {
    parsed = parseArgs({ args: withEmptyValues(args, options), options, allowPositionals: true })
  } catch (thrown) {
    // Node's first sentence names the fault; the rest is advice on its own syntax.
    const [fault] = (thrown as Error).message.split(/\.\s/)
    const known = Object.keys(options).map((flag) => `--${flag}`)
    throw new UsageError(`${fault}; the options of ${command} are: ${known.join(', ')}`)
  }
  if (parsed.positionals.length === 0 && command !== 'lsp') throw new UsageError(`${command} needs at least one file`)
  if (parsed.positionals.includes(STANDARD_STREAM)) {
    if (parsed.positionals.length > 1) throw new UsageError('standard input must be the only input')
    if ('watch' in parsed.values) throw new UsageError('--watch needs files, not standard input')
  }
  return parsed
}

/** `parseArgs` has no optional values, and would take the next argument for one. */
function withEmptyValues(args: string[], flags: Record<string, Flag>): string[] {
  const alone = Object.keys(flags).flatMap((name) => (flags[name].mayStandAlone ? `--${name}` : []))
  return args.map((arg) => (alone.includes(arg) ? `${arg}=` : arg))
}

function refuse(fault: string | undefined): void {
  if (fault) throw new UsageError(fault)
}

function parseVariant(name: string): AnyTarget {
  refuse(VARIANT.faultIn(name, 'target'))
  return parseTarget(name)
}

function parseTarget(name: string): AnyTarget {
  refuse(TARGET.faultIn(name, 'target'))
  return name as AnyTarget
}

function parseCheckTarget(name: string): CheckTarget {
  refuse(CHECK_TARGET.faultIn(name, 'target'))
  return name as CheckTarget
}

function parseOverride(text: string): [string, OverrideValue] {
  const [, name, given = ''] = /^([^=]+)=(.*)$/.exec(text) ?? []
  const value = parseOverrideValue(given)
  if (value !== undefined) return [name, value]
  throw new UsageError(`--override takes NAME=VALUE with a decimal number, true or false, not '${text}'`)
}
