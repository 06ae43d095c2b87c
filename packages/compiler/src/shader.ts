import { checkUniformity } from './analysis/uniformity/index.js'
import { findWarnings } from './analysis/warnings.js'
import { type Checked, check } from './check/check.js'
import { type Diagnostic, errorIn, toDiagnostic } from './diagnostics/diagnostic.js'
import { offsetOf, type Problem } from './diagnostics/problem.js'
import { SourceFile } from './diagnostics/source-file.js'
import { hostOverrides } from './ir/module.js'
import { blameUnfinished } from './link/blame.js'
import { withoutByteOrderMark } from './link/files.js'
import { fromLinkedSource, type LinkedSource } from './link/linked-source.js'
import { explainBlockScopes } from './link/wesl/block-scopes.js'
import { lintDiagnostics } from './lint/index.js'
import { PassMemory } from './lower/pass-memory.js'
import type { AnalyzeOptions } from './options.js'
import { checkWarningOptions } from './schema/compile-options.js'
import { isEntryPoint, type TranslationUnit } from './syntax/ast.js'
import { parse } from './syntax/parse.js'

export { reporting } from './diagnostics/diagnostic.js'

/** What the front end knows of a valid shader. */
export interface Analysis {
  readonly file: SourceFile
  readonly checked: Checked
  readonly warnings: readonly Diagnostic[]
  /** Set for a `Shader`, which may be compiled many times. */
  passMemory: PassMemory | null
}

/** A parsed and checked shader, ready to compile for any number of targets. */
export interface Shader {
  readonly filename: string
  /** The names of its overrides, each with its `@id` if it has one. */
  readonly overrides: readonly { readonly name: string; readonly id?: number }[]
  readonly warnings: readonly Diagnostic[]
}

export type Input = string | LinkedSource | Shader

/** Hides the IR in a private field. In a `WeakMap` it would outlive its shader by a collection, which cost half the time. */
class CheckedShader implements Shader {
  readonly filename: string
  readonly overrides: Shader['overrides']
  readonly warnings: readonly Diagnostic[]
  readonly #analysis: Analysis

  constructor(analysis: Analysis) {
    this.filename = analysis.file.filename
    this.overrides = hostOverrides(analysis.checked.module).map(({ name, index }) =>
      index < 0 ? { name } : { name, id: index },
    )
    this.warnings = analysis.warnings
    this.#analysis = analysis
  }

  static analysisOf(shader: CheckedShader): Analysis {
    return shader.#analysis
  }
}

/** Parses and checks a shader once. Throws a `ShaderError` if it is wrong. */
export function analyze(source: string | LinkedSource, options: AnalyzeOptions = {}): Shader {
  const analysis = analysisOf(source, options)
  analysis.passMemory ??= new PassMemory()
  return new CheckedShader(analysis)
}

export function analysisOf(input: Input, options: AnalyzeOptions, keepsModel = true): Analysis {
  if (typeof input === 'string') return analyzeExactly(withoutByteOrderMark(input), options, keepsModel)
  return input instanceof CheckedShader
    ? CheckedShader.analysisOf(input)
    : analyzeExactly(input as LinkedSource, options, keepsModel)
}

/** Like a browser, this rejects a byte-order mark. */
export function analyzeExactly(source: string | LinkedSource, options: AnalyzeOptions, keepsModel = true): Analysis {
  const { filename, warnings = {} } = options
  checkWarningOptions(warnings)
  const file = fileOf(source, filename)
  const unit = parse(file.text)
  const syntaxErrors = blameUnfinished(file, unit)
  // Past a limit, most of the text is unread.
  if (syntaxErrors.at(-1)?.code === 'limit-exceeded') throw errorIn(file, ...syntaxErrors)

  const checked = check(unit, keepsModel)
  const problems = [...checked.problems]
  if (syntaxErrors.length === 0 && !problems.some(isError)) {
    if (checked.demanding) checkUniformity(checked.module, checked.demanding, checked.filters, problems)
    findWarnings(checked, warnings, problems)
  }
  problems.sort((a, b) => offsetOf(a.place) - offsetOf(b.place))
  explainBlockScopes(file, problems)
  suggestUnchecked(unit, problems)
  if (syntaxErrors.length > 0 || problems.some(isError)) throw errorIn(file, ...syntaxErrors, ...problems)
  const linked = typeof source === 'string' ? undefined : source
  const found = [...(linked?.warnings ?? []), ...problems.map((warning) => toDiagnostic(warning, file))]
  if (options.warnings || checked.filters.length > 0)
    found.push(...lintDiagnostics({ source, filename, unit, checked }, warnings, found))
  return { file, checked: hiding(linked?.hiddenOverrides, checked), warnings: found, passMemory: null }
}

const hiding = (overrides: readonly string[] | undefined, checked: Checked): Checked =>
  overrides ? { ...checked, module: { ...checked.module, hiddenOverrides: new Set(overrides) } } : checked

const isError = ({ severity }: Problem): boolean => severity === 'error'

function fileOf(source: string | LinkedSource, filename = 'shader.wgsl'): SourceFile {
  if (typeof source === 'string') return new SourceFile(filename, source)
  if (typeof source?.text === 'string' && Array.isArray(source.files)) return fromLinkedSource(source)
  throw new TypeError('expected WGSL text, or the result of link() or analyze()')
}

/** A file with no entry point may well be a piece whose other half the app holds. */
function suggestUnchecked({ declarations }: TranslationUnit, problems: readonly Problem[]): void {
  const unknown = problems.find(({ code }) => code === 'unknown-identifier')
  if (unknown && !declarations.some(isEntryPoint))
    unknown.note(
      "if the app joins this file to others at run time, import it with '?unchecked' or list it in the 'unchecked' option",
    )
}
