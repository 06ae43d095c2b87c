// The public interface without the targets other than WGSL, which many apps need not load. index.ts adds them.

import { predeclared } from './check/predeclared.js'
import { compileWith, type Output } from './compile.js'
import type { LinkHost } from './link/files.js'
import { type LinkOptions, linkWith } from './link/index.js'
import type { LinkedSource } from './link/linked-source.js'
import type { CompileOptions } from './options.js'
import type { Input } from './shader.js'
import { wgsl } from './targets/wgsl/index.js'

export type { EntryPoint, Resource, ResourceKind, Varying } from './analysis/reflection.js'
export { type Output, validate } from './compile.js'
export {
  type Diagnostic,
  type DiagnosticNote,
  formatDiagnostic,
  ShaderError,
  type SourceLocation,
} from './diagnostics/diagnostic.js'
export type { WarningOptions } from './diagnostics/warnings.js'
export type { LinkHost } from './link/files.js'
export type { LinkOptions } from './link/index.js'
export type { LinkedSource, LinkedSpan } from './link/linked-source.js'
export type {
  AnalyzeOptions,
  CompileOptions,
  ReflectOptions,
  SourceOptions,
  ValidateOptions,
} from './options.js'
export { reflect } from './reflection/index.js'
export type * from './reflection/interface.js'
export { reflectJs } from './reflection/js.js'
export { compareVariants } from './reflection/variants.js'
export { analyze, type Input, type Shader } from './shader.js'
export type * from './targets/exports.js'
export type { OutputEntryPoint, OutputOverride, OutputResource } from './targets/shared/backend.js'
export type { BindingMap, BindingMapEntry } from './targets/shared/binding-map.js'
export type { SourceMap } from './targets/shared/source-map.js'
export { sourceMapOf } from './targets/shared/text-map.js'

/** Joins a shader with what it includes and imports, without checking it. Throws a `ShaderError` if that fails. */
export function link(filename: string, host: LinkHost, options: LinkOptions = {}): Promise<LinkedSource> {
  return linkWith((name) => predeclared().has(name), filename, host, options)
}

/** Checks a shader, and gives it back as WGSL. Throws a `ShaderError` if it is wrong. */
export function compile(input: Input, options: CompileOptions<'wgsl'>): Output<'wgsl'>
export function compile(input: Input, options: CompileOptions): Output {
  return compileWith([wgsl], input, options)
}
