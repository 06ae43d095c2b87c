import { type Diagnostic, type SourceLocation, validate } from '@polyshade/compiler'
import type { Span } from '../compiler.js'
import { baseName, type Site, stemOf } from '../host.js'
import { contextsOf } from '../program/contexts.js'
import { fileGraphOf, includesOf } from '../program/file-graph.js'
import { programOf } from '../program/program.js'
import { linkOptionsOf, type Root } from '../program/root.js'
import { isError, type Verdict, verdictOf } from '../program/verdict.js'
import { branchesOff, testOf } from '../text/branches.js'
import type { Snapshot } from '../workspace.js'
import { distinct, type Finding } from './finding.js'
import { fixesOf } from './fixes.js'
import { withLint } from './lint.js'

/**
 * What the build would say of a file, and then hints. Some findings may lie in other files: in those that it includes or
 * imports and, if it is not valid alone, in the shaders that include it.
 */
export async function diagnostics(snapshot: Snapshot, filename: string): Promise<Finding[]> {
  const { errors = [] } = await snapshot.settingsOf(filename)
  const reported = errors.length > 0 ? errors : await judge(snapshot, filename)
  const limit = reported.find(({ code }) => code === 'limit-exceeded')
  const findings = distinct(await Promise.all((limit ? [limit] : reported).map((each) => findingOf(snapshot, each))))
  const signposts = await signpostsTo(snapshot, filename, findings)
  if (limit || errors.length > 0) return [...findings, ...signposts]
  return [...(await withLint(snapshot, filename, findings)), ...signposts, ...(await inactiveCode(snapshot, filename))]
}

async function judge(snapshot: Snapshot, filename: string): Promise<Verdict> {
  const alone = await verdictOf(snapshot, { filename })
  if (!alone.some(isError)) return alone
  // What the host can see is a matter for the shader that imports a module.
  const isAboutHost = alone.every(({ code }) => code === 'not-pipeline-visible')
  if (isAboutHost && (await fileGraphOf(snapshot)).importersOf(filename).length > 0)
    return pastLinkErrors(snapshot, { filename }, filename)

  const within: Verdict[] = []
  for await (const root of contextsOf(snapshot, filename)) {
    const verdict = await verdictOf(snapshot, root)
    // A root that no build has, with conditions turned on for this file's sake or made up for it, speaks of no other.
    const isBuilt = !root.changes && !root.standsFor
    within.push(verdict.filter((diagnostic) => isBuilt || diagnostic.filename === filename))
    // An includer that fails to link says nothing of this file.
    if (verdict.some(isError) && verdict.every((diagnostic) => diagnostic.filename !== filename))
      within.push(await pastLinkErrors(snapshot, root, filename))
  }
  return within.length > 0 ? within.flat() : alone
}

async function pastLinkErrors(snapshot: Snapshot, root: Root, filename: string): Promise<Verdict> {
  const { warnings, unchecked } = await snapshot.settingsOf(root.filename)
  const found = unchecked ? [] : validate((await programOf(snapshot, root)).source, { warnings })
  return found.filter((diagnostic) => diagnostic.filename === filename)
}

async function findingOf(snapshot: Snapshot, diagnostic: Diagnostic): Promise<Finding> {
  const { severity, code, message } = diagnostic
  const site = await siteOf(snapshot, diagnostic)
  const notes = await Promise.all(
    diagnostic.notes.map(async ({ message, location }) => ({
      message,
      site: location && (await siteOf(snapshot, location)),
    })),
  )
  const fixes = fixesOf(diagnostic, site, await snapshot.document(site.filename))
  return { ...site, severity, code, message, notes, fixes, isUnnecessary: /^un(?:used|reachable)-/.test(code) }
}

async function siteOf(snapshot: Snapshot, { filename, line, column, length }: SourceLocation): Promise<Site> {
  const document = await snapshot.document(filename)
  const start = document.offset({ line: line - 1, column: column - 1 })
  return { filename, start, end: Math.min(start + length, document.text.length) }
}

/** An error in a file that is not open would go unseen, so the include or import that leads there gets one too. */
async function signpostsTo(snapshot: Snapshot, filename: string, findings: readonly Finding[]): Promise<Finding[]> {
  const unseen = findings.filter(
    (each) => isError(each) && each.filename !== filename && !snapshot.open.has(each.filename),
  )
  const signposts: Finding[] = []
  for (const error of new Map(unseen.toReversed().map((each) => [each.filename, each])).values()) {
    const span = await wayTo(snapshot, filename, error)
    if (!span) continue
    const message = `in ${baseName(error.filename)}: ${error.message}`
    const site = { filename: error.filename, start: error.start, end: error.end }
    const notes = [{ message: error.message, site }]
    signposts.push({ ...error, filename, start: span.start, end: span.end, message, notes, fixes: [] })
  }
  return signposts
}

/** Nothing if the error is in a shader that includes this file, or in another part of that. */
async function wayTo(snapshot: Snapshot, filename: string, error: Finding): Promise<Span | undefined> {
  const graph = await fileGraphOf(snapshot)
  const include = (await includesOf(snapshot, filename)).find(({ target }) => graph.within(target).has(error.filename))
  const noted = error.notes.find(({ site }) => site?.filename === filename)?.site
  if (include || graph.outermostOver(filename).length > 0) return include
  const { pathWords } = await snapshot.document(filename)
  const stem = stemOf(error.filename)
  return pathWords.find(({ text }) => text === stem) ?? noted ?? pathWords.at(0) ?? { start: 0, end: 0 }
}

async function inactiveCode(snapshot: Snapshot, filename: string): Promise<Finding[]> {
  const document = await snapshot.document(filename)
  const { conditions, unchecked } = linkOptionsOf(await snapshot.settingsOf(filename), { filename })
  return branchesOff(document, testOf(conditions)).flatMap((branch): Finding | [] => {
    const code = document.text.slice(branch.start, branch.end)
    const [start, end] = [branch.end - code.trimStart().length, branch.start + code.trimEnd().length]
    // The app's own preprocessor decides the `#ifdef`s of an unchecked piece.
    if (start >= end || (unchecked && code[0] !== '@')) return []
    const message = 'a condition turns this code off'
    return {
      filename,
      start,
      end,
      severity: 'hint',
      code: 'inactive-code',
      message,
      notes: [],
      fixes: [],
      isUnnecessary: true,
    }
  })
}
