import type { AnyTarget, CheckTarget, CompileOptions, FormatOptions, WarningOptions } from '@polyshade/compiler'
import type { ConstantValue, OverrideValue } from '@polyshade/options'
import type { CommandName } from './flags.js'

/** In place of a path: standard input or output. */
export const STANDARD_STREAM = '-'

/** How files become shaders. */
export interface SourceSettings {
  warnings: WarningOptions
  conditions: Record<string, boolean>
  constants: Record<string, ConstantValue>
  /** Where `/path` starts. */
  root: string
  aliases: Record<string, string>
  /** The file that standard input stands for. */
  stdinName?: string
  optionsFile?: string
}

/** How shaders are translated. */
export interface Translating {
  overrides: Map<string, OverrideValue>
  options: Omit<CompileOptions, 'target'>
}

export interface BuildCommand extends SourceSettings, Translating {
  name: 'build'
  patterns: string[]
  targets: AnyTarget[]
  /** A folder for all the outputs, or the path of the only one. */
  destination: { folder: string } | { file: string }
  reflect?: boolean
  watch?: boolean
  quiet?: boolean
}

export interface CheckCommand extends SourceSettings, Translating {
  name: 'check'
  patterns: string[]
  /** Without any, those of each shader's project. */
  targets: CheckTarget[]
  /** One of the flags given, if any, that mean nothing without a target. */
  translatingFlag?: string
  format: 'text' | 'json'
  watch?: boolean
  quiet?: boolean
}

export interface ReflectCommand extends SourceSettings {
  name: 'reflect'
  /** Whose condition is true. */
  target?: AnyTarget
  /** Several share a pipeline. */
  inputs: string[]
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
  settings: { target?: AnyTarget; variants?: AnyTarget[]; overrides: Record<string, OverrideValue> }
}

export interface FormatCommand {
  name: 'format'
  patterns: string[]
  /** It wins over the project's. */
  style: Pick<FormatOptions, 'indent' | 'width'>
  check?: boolean
  quiet?: boolean
  stdinName?: string
}

export interface FixSpirvCommand {
  name: 'fix-spirv'
  input: string
  output: string
}

export type Command =
  | BuildCommand
  | CheckCommand
  | ReflectCommand
  | TypesCommand
  | FormatCommand
  | FixSpirvCommand
  | { name: 'lsp' }
  | { name: 'help'; topic?: CommandName }
  | { name: 'version' }
