// The editor's questions, about the one file that the playground has.
import * as language from '@polyshade/language'
import type { Diagnostic } from 'polyshade/compiler'
import type { Problem } from './report.js'

export const FILENAME = 'shader.wgsl'

const HOST: language.Host = {
  resolve: () => undefined,
  read: () => undefined,
  // What fits the editor's pane on a laptop.
  settingsOf: () => ({ format: { width: 72 } }),
}

const workspace = new language.Workspace()

const snapshotOf = (source: string): language.Snapshot => workspace.snapshot(new Map([[FILENAME, source]]), HOST)

const asking =
  <Rest extends unknown[], Answer>(query: (snapshot: language.Snapshot, filename: string, ...rest: Rest) => Answer) =>
  (source: string, ...rest: Rest): Answer =>
    query(snapshotOf(source), FILENAME, ...rest)

/** Each takes the text first. One that cannot be met throws an error whose message is for the user. */
export const queries = {
  hover: asking(language.hover),
  completion: asking(language.completion),
  definition: asking(language.definition),
  prepareRename: asking(language.prepareRename),
  rename: asking(language.rename),
  formatting: asking(language.formatting),
  diagnostics: asking(language.diagnostics),
}

const noteText = (message: string, line: number | undefined): string => (line ? `line ${line}: ${message}` : message)

/** The compiler's diagnostics with their fixes, and the hints of lint. */
export async function problemsIn(source: string): Promise<Problem[]> {
  const snapshot = snapshotOf(source)
  const document = await snapshot.document(FILENAME)
  return (await language.diagnostics(snapshot, FILENAME)).map((finding) => {
    const { line, column } = document.position(finding.start)
    const notes = finding.notes.map(({ message, site }) =>
      noteText(message, site && document.position(site.start).line + 1),
    )
    return { ...finding, line: line + 1, column: column + 1, notes }
  })
}

export async function asProblems(source: string, diagnostics: Diagnostic[]): Promise<Problem[]> {
  const document = await snapshotOf(source).document(FILENAME)
  return diagnostics.map((diagnostic) => {
    const start = document.offset({ line: diagnostic.line - 1, column: diagnostic.column - 1 })
    const notes = diagnostic.notes.map(({ message, location }) => noteText(message, location?.line))
    return { ...diagnostic, start, end: Math.min(start + diagnostic.length, source.length), notes, fixes: [] }
  })
}
