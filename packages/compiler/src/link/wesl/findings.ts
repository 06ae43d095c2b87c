import { type Diagnostic, errorIn, ShaderError, toDiagnostic } from '../../diagnostics/diagnostic.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { type Problem, problem } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import type { Modifiers } from '../../syntax/ast.js'
import type { LinkRule } from '../../syntax/parse-modifiers.js'
import type { Module } from './module.js'

const SEVERITIES = ['error', 'warning', 'info', 'off'] as const

const DEFAULTS: Record<LinkRule, 'error' | 'warning'> = {
  unsupported_wildcard: 'error',
  cross_package_wildcard: 'error',
  wildcard_shadow: 'warning',
  builtin_shadow: 'warning',
}

/** The errors and warnings after which a link can go on. */
export class Findings {
  /** By place and code, since a file that many modules include is judged in each. */
  private readonly found = new Map<string, Diagnostic>()
  private readonly counts = { error: 0, warning: 0, info: 0 }

  add(file: SourceFile, found: Problem): void {
    if (this.counts[found.severity]++ >= LIMITS.errors) return
    const diagnostic = toDiagnostic(found, file)
    const { filename, line, column, message } = diagnostic
    this.found.set([filename, line, column, message].join(), diagnostic)
  }

  /** With the severity that the nearest `diagnostic` gives its rule: on the declaration or import, or else in the module. */
  addUnder(rule: LinkRule, module: Module, { filters }: Modifiers, file: SourceFile, found: Problem): void {
    const controls = [...filters, ...module.units.flatMap((unit) => unit.filters)]
    const word = controls.find(({ words }) => words[1].text === rule)?.words[0].text
    const severity = SEVERITIES.find((known) => known === word) ?? DEFAULTS[rule]
    if (severity === 'off') return
    found.severity = severity
    this.add(file, found)
  }

  /** Gives the warnings, or throws if there is an error. */
  finish(): Diagnostic[] {
    const all = [...this.found.values()]
    const errors = all.filter(({ severity }) => severity === 'error')
    if (errors.length > 0) throw new ShaderError([...errors, ...all.filter(({ severity }) => severity !== 'error')])
    return all
  }
}

/** The linker takes these out of the text, so the checker never sees them. */
export function checkControls({ units }: Module): void {
  for (const { file, filters, imports, modifiers, moduleAttributes } of units) {
    for (const { words } of [...filters, ...[...imports, ...modifiers].flatMap((own) => own.filters)])
      if (!SEVERITIES.some((known) => known === words[0].text))
        throw errorIn(file, problem(words[0], 'unknown-enumerant', 'severity', words[0].text, SEVERITIES))
    for (const attribute of moduleAttributes) {
      if (attribute.name !== 'wildcardable')
        throw errorIn(
          file,
          problem(attribute, 'unknown-enumerant', 'module attribute', attribute.name, ['wildcardable']),
        )
      if (attribute.args.length > 0)
        throw errorIn(file, problem(attribute, 'invalid-attribute', '!wildcardable', 'takes no arguments'))
    }
  }
}
