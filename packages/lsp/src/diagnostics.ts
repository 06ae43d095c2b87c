// Keeps the editor's diagnostics current: it pushes them, or asks a client that pulls to do so again.
import { setImmediate } from 'node:timers/promises'
import { diagnostics, distinct, type Finding } from '@polyshade/language'
import {
  type Diagnostic,
  DiagnosticSeverity,
  DiagnosticTag,
  type DocumentDiagnosticReport,
} from 'vscode-languageserver/node'
import { isShader, type Session, type View } from './session.js'

/** In milliseconds. A request that follows a keystroke is answered first. */
const AFTER_TYPING = 100
/** Not every client watches files, and none watches them all. A check whose files read the same is not run again. */
const WHEN_IDLE = 2000

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
}

/** The same findings must read the same, whichever file was asked about first. */
const inOrder = (findings: readonly Finding[]): Finding[] =>
  distinct(findings).sort((a, b) => a.start - b.start || a.message.localeCompare(b.message, 'en'))

export class Diagnostics {
  /** By URI, what the client has, as JSON. */
  private readonly sent = new Map<string, string>()
  private timer: NodeJS.Timeout | undefined
  private generation = 0

  constructor(private readonly session: Session) {}

  /** Neovim before 0.12 pulls only for the file being edited, and cannot be asked to pull for those that depend on it. */
  get arePulled(): boolean {
    const { client, clientName } = this.session
    return client.textDocument?.diagnostic !== undefined && (this.mayRefresh || clientName !== 'Neovim')
  }

  private get mayRefresh(): boolean {
    return this.session.client.workspace?.diagnostics?.refreshSupport === true
  }

  /** A document that was edited gets its diagnostics again, even if they are the same. */
  schedule(edited?: string, delay = AFTER_TYPING): void {
    if (edited) this.sent.delete(edited)
    const generation = ++this.generation
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.update(generation).catch((thrown: unknown) => this.log(thrown)), delay)
    if (delay === WHEN_IDLE) this.timer.unref()
  }

  async pull(view: View, uri: string): Promise<DocumentDiagnosticReport> {
    const items = await Promise.all((await this.findingsIn(view, uri)).map((finding) => this.convert(view, finding)))
    this.sent.set(uri, JSON.stringify(items))
    return { kind: 'full', items }
  }

  async findingsIn(view: View, uri: string): Promise<Finding[]> {
    const filename = view.uris.filenameOf(uri)
    const own = isShader(filename) ? await diagnostics(view.snapshot, filename) : []
    const others = await this.findAll(view, () => true, filename)
    return inOrder([...own, ...others]).filter((finding) => finding.filename === filename)
  }

  /** The build of one open shader may find an error in another file. Its hints are about that build alone. */
  private async findAll(view: View, isWanted: () => boolean, except?: string): Promise<Finding[]> {
    const found: Finding[] = []
    for (const filename of view.snapshot.open.keys()) {
      if (filename === except || !isWanted()) continue
      const findings = await diagnostics(view.snapshot, filename).catch((thrown: unknown) => this.log(thrown) ?? [])
      found.push(...findings.filter((finding) => finding.filename === filename || finding.severity !== 'hint'))
      await setImmediate()
    }
    return inOrder(found)
  }

  private async update(generation: number): Promise<void> {
    const { session, sent } = this
    const isCurrent = (): boolean => generation === this.generation && session.state === 'running'
    if (!isCurrent() || (this.arePulled && !this.mayRefresh)) return
    const view = session.view()
    const byUri = new Map<string, Diagnostic[]>([...sent.keys(), ...view.versions.keys()].map((uri) => [uri, []]))
    for (const finding of await this.findAll(view, isCurrent)) {
      const uri = view.uris.uriOf(finding.filename)
      const items = byUri.get(uri) ?? []
      byUri.set(uri, items)
      items.push(await this.convert(view, finding))
    }
    if (!isCurrent()) return
    this.schedule(undefined, WHEN_IDLE)

    let isStale = false
    const published: Promise<void>[] = []
    for (const [uri, items] of byUri) {
      const version = view.versions.get(uri)
      const [before, now] = [sent.get(uri), JSON.stringify(items)]
      if (version === undefined && items.length === 0) sent.delete(uri)
      else sent.set(uri, now)
      if (before === now) continue
      isStale ||= before !== undefined && version !== undefined
      if (!this.arePulled) published.push(session.connection.sendDiagnostics({ uri, version, diagnostics: items }))
    }
    await Promise.all(published)
    if (isStale && this.arePulled) await session.connection.languages.diagnostics.refresh()
  }

  /** So that it is cleared, unless another shader's build still finds something in it. */
  close(uri: string): void {
    this.sent.set(uri, '')
    this.schedule(undefined, 0)
  }

  async convert(view: View, finding: Finding): Promise<Diagnostic> {
    const { severity, code, message, notes, isUnnecessary } = finding
    const { uri, range } = await view.location(finding)
    const { publishDiagnostics, diagnostic } = this.session.client.textDocument ?? {}
    const relatedInformation = await Promise.all(
      notes.map(async ({ message, site }) => ({
        message,
        location: site ? await view.location(site) : { uri, range },
      })),
    )
    // Advice has no place of its own, and many editors show nothing but the message.
    const showsNotes = publishDiagnostics?.relatedInformation || diagnostic?.relatedInformation
    const advice = showsNotes ? [] : notes.filter(({ site }) => !site).map((note) => note.message)
    return {
      range,
      severity: SEVERITIES[severity],
      code,
      source: 'polyshade',
      message: [message, ...advice].join('\n'),
      ...(notes.length > 0 && { relatedInformation }),
      ...(isUnnecessary && { tags: [DiagnosticTag.Unnecessary] }),
    }
  }

  private log(thrown: unknown): undefined {
    this.session.connection.console.error(thrown instanceof Error ? (thrown.stack ?? thrown.message) : String(thrown))
    return undefined
  }
}
