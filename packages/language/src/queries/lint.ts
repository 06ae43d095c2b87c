import { type Linted, type LintFinding, lint, NOWHERE } from '../compiler.js'
import type { Site } from '../host.js'
import { fileGraphOf } from '../program/file-graph.js'
import { programOf } from '../program/program.js'
import { hostOf } from '../program/root.js'
import type { Snapshot } from '../workspace.js'
import type { Finding } from './finding.js'

const WORD = /^\p{XID_Continue}*/u

/** Adds a hint for each rule that the build does not ask for, and gives those that it has reported their fixes. */
export async function withLint(snapshot: Snapshot, filename: string, reported: readonly Finding[]): Promise<Finding[]> {
  const { text } = await snapshot.document(filename)
  const siteOf = (place: LintFinding['problem']['place']): Site =>
    typeof place === 'number'
      ? { filename, start: place, end: place + (WORD.exec(text.slice(place))?.[0].length ?? 0) }
      : { filename, start: place.start, end: place.end }
  const findings = [...reported]
  for (const { problem, fix, isUnnecessary } of await lintOf(snapshot, filename)) {
    const { code, message, remarks } = problem
    const site = siteOf(problem.place)
    const fixes = fix ? [{ title: fix.title, edits: fix.edits.map((edit) => ({ ...edit, filename })) }] : []
    // As in a build, a value that is never read is not also reported as never used.
    const codes = code === 'unused-declaration' ? [code, 'unused-value'] : [code]
    const same = findings.findIndex(
      (each) => each.filename === filename && each.start === site.start && codes.includes(each.code),
    )
    const notes = remarks.map((remark) => ({
      message: remark.message,
      site: remark.place === NOWHERE ? undefined : siteOf(remark.place),
    }))
    if (same >= 0) findings[same] = { ...findings[same], fixes, isUnnecessary }
    else findings.push({ ...site, severity: 'hint', code, message, notes, fixes, isUnnecessary })
  }
  return findings
}

/** A file with an error has none, since the broken part may hold the one use of a name. */
async function lintOf(snapshot: Snapshot, filename: string): Promise<readonly LintFinding[]> {
  const settings = await snapshot.settingsOf(filename)
  if (settings.unchecked) return []
  const sharedBy = await sharingOf(snapshot, filename)
  const root = { filename }
  return snapshot.workspace.lints.get(
    JSON.stringify([root, settings, sharedBy]),
    hostOf(snapshot, root),
    async (host) => {
      const { faultCount, source, unit, checked } = await programOf(snapshot, root, host)
      return faultCount > 0 ? [] : lint({ source, unit, checked, sharedBy }, settings.warnings)
    },
  )
}

async function sharingOf(snapshot: Snapshot, filename: string): Promise<Linted['sharedBy']> {
  const graph = await fileGraphOf(snapshot)
  if (graph.outermostOver(filename).length > 0) return 'include'
  return graph.importersOf(filename).length > 0 ? 'import' : undefined
}
