import { checkUniformity } from './analysis/uniformity/index.js'
import { findWarnings } from './analysis/warnings.js'
import { type Checked, check } from './check/check.js'
import { type Diagnostic, ShaderError, toDiagnostic } from './diagnostics/diagnostic.js'
import { asProblem, type Problem } from './diagnostics/problem.js'
import { SourceFile } from './diagnostics/source-file.js'
import type { Module } from './ir/module.js'
import { Binding } from './ir/symbols.js'
import { checkWarningOptions, type SourceOptions } from './options.js'
import { parse } from './syntax/parse.js'
import type { Outline } from './targets/wgsl/index.js'

/** What the front end knows of a valid shader. The syntax tree is not kept. */
export interface Analysis extends Pick<Checked, 'constants' | 'extensions'> {
  readonly file: SourceFile
  readonly module: Module
  readonly outline: readonly Outline[]
  readonly warnings: readonly Diagnostic[]
}

/** A parsed and checked shader, ready to compile for any number of targets. */
export interface Shader {
  readonly filename: string
  /** The names of its overrides, each with its `@id` if it has one. */
  readonly overrides: readonly { readonly name: string; readonly id?: number }[]
  readonly warnings: readonly Diagnostic[]
}

export type Input = string | Shader

/** Kept apart from `Shader`, so that the IR is no part of the public interface. */
const analyses = new WeakMap<Shader, Analysis>()

/** Parses and checks a shader once. Throws a `ShaderError` if it is wrong. */
export function analyze(source: string, options: SourceOptions = {}): Shader {
  const analysis = analysisOf(source, options)
  const overrides = analysis.module.globals
    .filter(({ binding }) => binding === Binding.Override)
    .map(({ name, index }) => (index < 0 ? { name } : { name, id: index }))
  const shader = { filename: analysis.file.filename, overrides, warnings: analysis.warnings }
  analyses.set(shader, analysis)
  return shader
}

export function analysisOf(input: Input, options: SourceOptions): Analysis {
  if (typeof input === 'string') return analyzeExactly(input.startsWith('\uFEFF') ? input.slice(1) : input, options)
  const analysis = analyses.get(input)
  if (!analysis) throw new TypeError('expected WGSL text, or a shader from analyze()')
  return analysis
}

/** Like a browser, this rejects a byte-order mark. */
export function analyzeExactly(text: string, { filename = 'shader.wgsl', warnings = {} }: SourceOptions): Analysis {
  checkWarningOptions(warnings)
  const file = new SourceFile(filename, text)
  const problems: Problem[] = []
  const unit = parse(text, problems)
  // The checker would only add noise to a syntax error.
  const checked = problems.every(({ code }) => code === 'duplicate-name') ? check(text, unit, problems) : undefined
  if (checked && !problems.some(({ severity }) => severity === 'error')) {
    checkUniformity(checked.module, checked.uniformCalls, problems)
    findWarnings(checked.module, checked.filters, warnings, problems)
  }
  const diagnostics = problems
    .map((found) => toDiagnostic(found, file))
    .sort((a, b) => a.line - b.line || a.column - b.column)
  if (!checked || diagnostics.some(({ severity }) => severity === 'error')) throw new ShaderError(diagnostics)

  const outline = unit.declarations.map((node, i) => ({
    kind: node.kind,
    start: node.start,
    end: node.end,
    at: node.kind === 'assert' ? node.start : node.at,
    dependencies: checked.dependencies[i],
  }))
  const { module, constants, extensions } = checked
  return { file, module, constants, extensions, outline, warnings: diagnostics }
}

/** Runs a stage after the front end, and turns a problem that it throws into a `ShaderError`. */
export function reporting<Result>(file: SourceFile, stage: () => Result): Result {
  try {
    return stage()
  } catch (thrown) {
    throw new ShaderError([toDiagnostic(asProblem(thrown), file)])
  }
}
