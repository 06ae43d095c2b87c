import type { CheckTarget } from '@polyshade/compiler'
import { type Diagnostic, formatDiagnostic, ShaderError } from '@polyshade/compiler/wgsl'
import { inWords } from './schema.js'

interface Finding {
  readonly diagnostic: Diagnostic
  readonly targets: CheckTarget[]
  /** The shader is wrong, as linked for these targets. */
  readonly isFault: boolean
}

/**
 * Asks each target, whatever the others said, and gives each diagnostic once, with a note of the targets that raise it.
 * `check` throws if the shader is wrong under that target's condition.
 */
export async function refusalsOf(
  targets: readonly CheckTarget[],
  check: (target: CheckTarget) => Promise<Diagnostic[]>,
): Promise<Diagnostic[]> {
  const findings = new Map<string, Finding>()
  const asked = new Set(targets)
  for (const target of asked) {
    const add = (diagnostics: readonly Diagnostic[], isFault: boolean): void => {
      for (const diagnostic of diagnostics) {
        const text = formatDiagnostic(diagnostic)
        const finding = findings.get(text) ?? { diagnostic, targets: [], isFault }
        finding.targets.push(target)
        findings.set(text, finding)
      }
    }
    try {
      add(await check(target), false)
    } catch (thrown) {
      if (!(thrown instanceof ShaderError)) throw thrown
      add(thrown.diagnostics, true)
    }
  }
  return Array.from(findings.values(), ({ diagnostic, targets: own, isFault }) => {
    if (isFault && own.length === asked.size) return diagnostic
    const message = `for the target${own.length === 1 ? '' : 's'} ${inWords(own, 'and')}`
    return { ...diagnostic, notes: [...diagnostic.notes, { message }] }
  })
}
