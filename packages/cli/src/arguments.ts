import { resolve } from 'node:path'
import { type ParseArgsConfig, parseArgs } from 'node:util'
import { faultInOptions, type OverrideValue, parseConditions, parseOverrideValue } from '@polyshade/common'
import type { CompileOptions, Target, WarningOptions } from '@polyshade/compiler'
import { readOptionsFile, type TargetOptions } from './options-file.js'
import { UsageError } from './usage-error.js'

/** How files become shaders. */
export interface SourceSettings {
  warnings: WarningOptions
  conditions: Record<string, boolean>
  /** Where `/path` starts. */
  root: string
  aliases: Record<string, string>
}

export interface BuildCommand extends SourceSettings {
  name: 'build'
  patterns: string[]
  targets: Target[]
  outDir: string
  overrides: Map<string, OverrideValue>
  options: Pick<CompileOptions, 'entryPoint' | 'sourceMap' | 'minify' | 'keepNames' | 'names'> & TargetOptions
}

export interface CheckCommand extends SourceSettings {
  name: 'check'
  patterns: string[]
  format: 'text' | 'json'
}

export interface ReflectCommand extends SourceSettings {
  name: 'reflect'
  input: string
  entryPoint?: string[]
  overrides: Map<string, OverrideValue>
  comments?: boolean
}

export interface TypesCommand extends SourceSettings {
  name: 'types'
  patterns: string[]
  outDir?: string
  check?: boolean
  /** As the plugin's options of these names. */
  settings: { target?: Target; variants?: Target[]; overrides: Record<string, OverrideValue> }
}

export interface FixSpirvCommand {
  name: 'fix-spirv'
  input: string
  output: string
}

export type Command =
  BuildCommand | CheckCommand | ReflectCommand | TypesCommand | FixSpirvCommand | { name: 'help' | 'version' }

type Flags = NonNullable<ParseArgsConfig['options']>
type Parsed<Known extends Flags> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>

const SOURCE_FLAGS = {
  warn: { type: 'string', multiple: true },
  'no-warn': { type: 'string', multiple: true },
  if: { type: 'string', multiple: true },
  root: { type: 'string' },
  alias: { type: 'string', multiple: true },
} as const satisfies Flags

const BUILD_FLAGS = {
  target: { type: 'string', multiple: true },
  'out-dir': { type: 'string' },
  entry: { type: 'string', multiple: true },
  override: { type: 'string', multiple: true },
  'source-map': { type: 'boolean' },
  'glsl-version': { type: 'string' },
  'spirv-version': { type: 'string' },
  'debug-info': { type: 'boolean' },
  options: { type: 'string' },
  minify: { type: 'boolean' },
  'minify-safe': { type: 'boolean' },
  'keep-names': { type: 'string', multiple: true },
  names: { type: 'string' },
  ...SOURCE_FLAGS,
} as const satisfies Flags

const CHECK_FLAGS = { format: { type: 'string' }, ...SOURCE_FLAGS } as const satisfies Flags
const REFLECT_FLAGS = {
  entry: BUILD_FLAGS.entry,
  override: BUILD_FLAGS.override,
  comments: { type: 'boolean' },
  ...SOURCE_FLAGS,
} as const satisfies Flags
const TYPES_FLAGS = {
  'out-dir': { type: 'string' },
  check: { type: 'boolean' },
  target: { type: 'string' },
  variants: { type: 'string', multiple: true },
  override: BUILD_FLAGS.override,
  ...SOURCE_FLAGS,
} as const satisfies Flags
const FIX_SPIRV_FLAGS = { output: { type: 'string', short: 'o' } } as const satisfies Flags

export function parseCommand(args: string[]): Command {
  const options = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const
  const { values } = parseArgs({ args, options, strict: false })
  if (values.help) return { name: 'help' }
  if (values.version) return { name: 'version' }

  const [name, ...rest] = args
  if (name === 'build') return parseBuild(rest)
  if (name === 'check') return parseCheck(rest)
  if (name === 'reflect') return parseReflect(rest)
  if (name === 'types') return parseTypes(rest)
  if (name === 'fix-spirv') return parseFixSpirv(rest)
  const fault = name === undefined ? 'no command given' : `unknown command '${name}'`
  throw new UsageError(`${fault}; the commands are: build, check, reflect, types, fix-spirv (see --help)`)
}

function parseBuild(args: string[]): BuildCommand {
  const { values, positionals } = parseFlags('build', args, BUILD_FLAGS)
  if (!values.target) throw new UsageError('build needs --target (see --help)')
  if (!values['out-dir']) throw new UsageError('build needs --out-dir')
  const { glsl, spirv, ...others } = values.options === undefined ? {} : readOptionsFile(values.options)
  return {
    name: 'build',
    patterns: positionals,
    targets: splitList(values.target).map((target) => checked({ target }).target),
    outDir: values['out-dir'],
    ...parseSourceSettings(values),
    overrides: new Map(values.override?.map(parseOverride)),
    options: checked({
      entryPoint: values.entry && splitList(values.entry),
      sourceMap: values['source-map'],
      minify: values['minify-safe'] ? 'safe' : values.minify,
      keepNames: values['keep-names'] && splitList(values['keep-names']),
      names: values.names,
      ...others,
      glsl: { ...glsl, version: values['glsl-version'] ?? glsl?.version },
      spirv: {
        ...spirv,
        version: values['spirv-version'] ?? spirv?.version,
        debugInfo: values['debug-info'] ?? spirv?.debugInfo,
      },
    }),
  }
}

function parseCheck(args: string[]): CheckCommand {
  const { values, positionals } = parseFlags('check', args, CHECK_FLAGS)
  const { format = 'text' } = values
  if (format !== 'text' && format !== 'json')
    throw new UsageError(`unknown --format '${format}'; expected one of: text, json`)
  return { name: 'check', patterns: positionals, format, ...parseSourceSettings(values) }
}

function parseReflect(args: string[]): ReflectCommand {
  const { values, positionals } = parseFlags('reflect', args, REFLECT_FLAGS)
  if (positionals.length > 1) throw new UsageError(`reflect takes one file, not ${positionals.length}`)
  return {
    name: 'reflect',
    input: positionals[0],
    ...parseSourceSettings(values),
    entryPoint: values.entry && splitList(values.entry),
    overrides: new Map(values.override?.map(parseOverride)),
    comments: values.comments,
  }
}

function parseTypes(args: string[]): TypesCommand {
  const { values, positionals } = parseFlags('types', args, TYPES_FLAGS)
  if (values['out-dir'] === '') throw new UsageError('--out-dir needs a folder')
  return {
    name: 'types',
    patterns: positionals,
    outDir: values['out-dir'],
    check: values.check,
    ...parseSourceSettings(values),
    settings: {
      target: checked({ target: values.target }).target,
      variants: values.variants && splitList(values.variants).map((target) => checked({ target }).target),
      overrides: Object.fromEntries(values.override?.map(parseOverride) ?? []),
    },
  }
}

function parseFixSpirv(args: string[]): FixSpirvCommand {
  const { values, positionals } = parseFlags('fix-spirv', args, FIX_SPIRV_FLAGS)
  if (positionals.length > 1) throw new UsageError(`fix-spirv takes one file, not ${positionals.length}`)
  if (!values.output) throw new UsageError('fix-spirv needs -o, with the file to write')
  return { name: 'fix-spirv', input: positionals[0], output: values.output }
}

function parseSourceSettings(values: Parsed<typeof SOURCE_FLAGS>['values']): SourceSettings {
  const list = values.if?.join() ?? ''
  const conditions = parseConditions(list)
  if (!conditions) throw new UsageError(`--if takes names of conditions, with commas between, not '${list}'`)
  return {
    warnings: parseWarnings(values),
    conditions: Object.fromEntries(conditions),
    root: resolve(values.root ?? '.'),
    aliases: Object.fromEntries(values.alias?.map(parseAlias) ?? []),
  }
}

function parseAlias(text: string): [string, string] {
  const [, name, path] = /^([^=]+)=(.+)$/.exec(text) ?? []
  if (!name) throw new UsageError(`--alias takes NAME=PATH, not '${text}'`)
  return [name, path]
}

function parseWarnings(values: Parsed<typeof SOURCE_FLAGS>['values']): WarningOptions {
  const switched = (flag: 'warn' | 'no-warn'): [string, boolean][] =>
    splitList(values[flag] ?? []).map((code) => [code, flag === 'warn'])
  const warnings = Object.fromEntries([...switched('warn'), ...switched('no-warn')])
  checked({ warnings })
  return warnings
}

function parseFlags<Known extends Flags>(command: string, args: string[], options: Known): Parsed<Known> {
  let parsed: Parsed<Known>
  try {
    parsed = parseArgs({ args, options, allowPositionals: true })
  } catch (thrown) {
    // Node's first sentence names the fault; the rest is advice on its own syntax.
    const [fault] = (thrown as Error).message.split(/\.\s/)
    const known = Object.keys(options).map((flag) => `--${flag}`)
    throw new UsageError(`${fault}; the options of ${command} are: ${known.join(', ')}`)
  }
  if (parsed.positionals.length === 0) throw new UsageError(`${command} needs at least one file`)
  return parsed
}

function splitList(values: readonly string[]): string[] {
  return [...new Set(values.flatMap((value) => value.split(',').map((item) => item.trim())))]
}

/** Has the compiler check what the flags gave. */
function checked<Given extends Parameters<typeof faultInOptions>[0]>(
  options: Given,
): Pick<CompileOptions, keyof Given & keyof CompileOptions> {
  const fault = faultInOptions(options)
  if (fault) throw new UsageError(fault)
  return options as CompileOptions
}

function parseOverride(text: string): [string, OverrideValue] {
  const [, name, given = ''] = /^([^=]+)=(.*)$/.exec(text) ?? []
  const value = parseOverrideValue(given)
  if (value !== undefined) return [name, value]
  throw new UsageError(`--override takes NAME=VALUE with a decimal number, true or false, not '${text}'`)
}
