import { type Diagnostic, formatDiagnostic } from '@polyshade/compiler/wgsl'

/** A file imported with several queries is loaded once for each. This lets one build report each problem once. */
export class FirstReports {
  private readonly seen = new Set<string>()

  /** Those that no earlier call was given. */
  among(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    return diagnostics.filter((diagnostic) => {
      const text = formatDiagnostic(diagnostic)
      return !this.seen.has(text) && this.seen.add(text)
    })
  }
}
