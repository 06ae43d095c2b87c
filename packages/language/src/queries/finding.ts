import type { Site } from '../host.js'
import type { Fix } from './fixes.js'

export interface Finding extends Site {
  readonly severity: 'error' | 'warning' | 'info' | 'hint'
  /** The compiler's, or `inactive-code`. */
  readonly code: string
  readonly message: string
  readonly notes: readonly { readonly message: string; readonly site?: Site }[]
  readonly fixes: readonly Fix[]
  /** Whether it marks code that has no effect, which an editor dims. */
  readonly isUnnecessary: boolean
}

export function distinct(findings: readonly Finding[]): Finding[] {
  const byKey = new Map<string, Finding>()
  for (const finding of findings) {
    const key = [finding.filename, finding.start, finding.code, finding.message].join('\0')
    if (!byKey.has(key)) byKey.set(key, finding)
  }
  return [...byKey.values()]
}
