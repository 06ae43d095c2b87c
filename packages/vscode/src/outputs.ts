import { posix } from 'node:path'
import {
  type Disposable,
  EventEmitter,
  languages,
  type TextDocumentContentProvider,
  Uri,
  ViewColumn,
  window,
  workspace,
} from 'vscode'
import { type LanguageClient, RequestType } from 'vscode-languageclient/node'
import { isTarget, type Target, VIEWS } from './targets.js'

export const OUTPUT_SCHEME = 'polyshade-output'

const TRANSLATE = new RequestType<
  { textDocument: { uri: string }; target: Target },
  { outputs: { name: string; text: string }[] },
  void
>('polyshade/translate')

/** The first line of an error, without the folders of its file. */
const briefly = (message: string): string => message.split('\n')[0].replace(/^.*?[/\\](?=[^/\\]*:\d+:\d+: )/, '')

/** Shaders as their targets, in documents that cannot be edited. Each address names its shader, so a tab outlives a reload. */
export class Outputs implements TextDocumentContentProvider, Disposable {
  private readonly changes = new EventEmitter<Uri>()
  readonly onDidChange = this.changes.event
  /** By address. Half-typed text is usually wrong, and an output that blanks out is no use. */
  private readonly lastGood = new Map<string, string>()
  private readonly closing = workspace.onDidCloseTextDocument(({ uri }) => this.lastGood.delete(uri.toString()))
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly client: LanguageClient) {}

  async show(shader: Uri, target: Target): Promise<void> {
    const { extension, languages: wanted } = VIEWS[target]
    const { dir, name } = posix.parse(shader.path)
    const query = new URLSearchParams({ target, shader: this.client.code2ProtocolConverter.asUri(shader) }).toString()
    const uri = Uri.from({ scheme: OUTPUT_SCHEME, path: posix.join('/', dir, `${name}.${extension}`), query })
    const known = await languages.getLanguages()
    const language = wanted.find((id) => known.includes(id)) ?? 'plaintext'
    const document = await languages.setTextDocumentLanguage(await workspace.openTextDocument(uri), language)
    await window.showTextDocument(document, { viewColumn: ViewColumn.Beside, preserveFocus: true, preview: false })
    // A new language counts as closing the document.
    this.refreshAfter(0)
  }

  /** Any shader may be included by one that is shown, so all are made anew. A later call takes the place of this one. */
  refreshAfter(milliseconds: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => {
      for (const { uri } of workspace.textDocuments) if (uri.scheme === OUTPUT_SCHEME) this.changes.fire(uri)
    }, milliseconds)
  }

  async provideTextDocumentContent(uri: Uri): Promise<string | undefined> {
    const query = new URLSearchParams(uri.query)
    const [target, shader] = [query.get('target'), query.get('shader')]
    if (!isTarget(target) || !shader) return undefined
    const commented = (text: string): string => text.replace(/^/gm, `${VIEWS[target].comment} `)
    try {
      const { outputs } = await this.client.sendRequest(TRANSLATE, { textDocument: { uri: shader }, target })
      const all = outputs
        .map(({ name, text }) => (outputs.length > 1 ? `${commented(name)}\n${text}` : text))
        .join('\n')
      this.lastGood.set(uri.toString(), all)
      return all
    } catch (thrown) {
      const message = thrown instanceof Error ? thrown.message : String(thrown)
      const earlier = this.lastGood.get(uri.toString())
      return earlier ? `${commented(`Out of date: ${briefly(message)}`)}\n${earlier}` : commented(message)
    }
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.closing.dispose()
    this.changes.dispose()
  }
}
