import { type ParseArgsConfig, parseArgs } from 'node:util'
import type { CompileOptions, Target, WarningOptions } from '@polyshade/compiler'
import { UsageError } from './usage-error.js'

export interface BuildCommand {
  name: 'build'
  patterns: string[]
  targets: Target[]
  outDir: string
  warnings: WarningOptions
  overrides: Map<string, number | boolean>
  options: Pick<CompileOptions, 'entryPoint' | 'sourceMap' | 'glsl' | 'names'>
}

export interface CheckCommand {
  name: 'check'
  patterns: string[]
  format: 'text' | 'json'
  warnings: WarningOptions
}

export type Command = BuildCommand | CheckCommand | { name: 'help' | 'version' }

type Flags = NonNullable<ParseArgsConfig['options']>
type Parsed<Known extends Flags> = ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>>

const WARNING_FLAGS = {
  warn: { type: 'string', multiple: true },
  'no-warn': { type: 'string', multiple: true },
} as const satisfies Flags

const BUILD_FLAGS = {
  target: { type: 'string', multiple: true },
  'out-dir': { type: 'string' },
  entry: { type: 'string', multiple: true },
  override: { type: 'string', multiple: true },
  'source-map': { type: 'boolean' },
  'glsl-version': { type: 'string' },
  names: { type: 'string' },
  ...WARNING_FLAGS,
} as const satisfies Flags

const CHECK_FLAGS = { format: { type: 'string' }, ...WARNING_FLAGS } as const satisfies Flags

const TARGETS: readonly Target[] = ['wgsl', 'msl', 'hlsl', 'glsl', 'spirv']
const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i

export function parseCommand(args: string[]): Command {
  const options = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const
  const { values } = parseArgs({ args, options, strict: false })
  if (values.help) return { name: 'help' }
  if (values.version) return { name: 'version' }

  const [name, ...rest] = args
  if (name === 'build') return parseBuild(rest)
  if (name === 'check') return parseCheck(rest)
  const fault = name === undefined ? 'no command given' : `unknown command '${name}'`
  throw new UsageError(`${fault}; the commands are: build, check (see --help)`)
}

function parseBuild(args: string[]): BuildCommand {
  const { values, positionals } = parseFlags('build', args, BUILD_FLAGS)
  if (!values.target) throw new UsageError(`build needs --target, with any of: ${TARGETS.join(', ')}`)
  if (!values['out-dir']) throw new UsageError('build needs --out-dir')
  return {
    name: 'build',
    patterns: positionals,
    targets: splitList(values.target).flatMap((target) => choose('--target', target, TARGETS) ?? []),
    outDir: values['out-dir'],
    warnings: parseWarnings(values),
    overrides: new Map(values.override?.map(parseOverride)),
    options: {
      entryPoint: values.entry && splitList(values.entry),
      sourceMap: values['source-map'],
      glsl: { version: choose('--glsl-version', values['glsl-version'], ['300 es', '310 es', '450']) },
      names: choose('--names', values.names, ['readable', 'mangled', 'minified']),
    },
  }
}

function parseCheck(args: string[]): CheckCommand {
  const { values, positionals } = parseFlags('check', args, CHECK_FLAGS)
  return {
    name: 'check',
    patterns: positionals,
    format: choose('--format', values.format, ['text', 'json']) ?? 'text',
    warnings: parseWarnings(values),
  }
}

function parseWarnings(values: Parsed<typeof WARNING_FLAGS>['values']): WarningOptions {
  const switched = (flag: 'warn' | 'no-warn'): [string | undefined, boolean][] =>
    splitList(values[flag] ?? []).map((code) => [
      choose(`--${flag}`, code, ['unreachable-code', 'unused-value']),
      flag === 'warn',
    ])
  return Object.fromEntries([...switched('warn'), ...switched('no-warn')])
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
  if (parsed.positionals.length === 0) throw new UsageError(`${command} needs at least one file, folder or glob`)
  return parsed
}

function splitList(values: readonly string[]): string[] {
  return [...new Set(values.flatMap((value) => value.split(',').map((item) => item.trim())))]
}

function choose<const Choice extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((known) => known === value)
  if (choice !== value) throw new UsageError(`unknown ${flag} '${value}'; expected one of: ${choices.join(', ')}`)
  return choice
}

function parseOverride(text: string): [string, number | boolean] {
  const [, name, value = ''] = /^([^=]+)=(.*)$/.exec(text) ?? []
  if (value === 'true' || value === 'false') return [name, value === 'true']
  if (DECIMAL.test(value)) return [name, Number(value)]
  throw new UsageError(`--override takes NAME=VALUE with a decimal number, true or false, not '${text}'`)
}
