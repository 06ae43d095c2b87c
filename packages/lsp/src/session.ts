import { type Document, type Site, type Snapshot, Workspace } from '@polyshade/language'
import {
  type ClientCapabilities,
  type Connection,
  ErrorCodes,
  type Location,
  type Position,
  type Range,
  ResponseError,
  TextDocuments,
} from 'vscode-languageserver/node'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { Disk } from './disk.js'
import { Uris } from './uris.js'

/** An editor may send these too, so that their unsaved text counts. */
const SETTINGS_FILE = /\.(?:jsonc?|toml)$/

export const isShader = (filename: string): boolean => !SETTINGS_FILE.test(filename)

/** What the server knows of its editor. */
export class Session {
  readonly documents = new TextDocuments(TextDocument)
  readonly uris = new Uris()
  readonly workspace = new Workspace()
  client: ClientCapabilities = {}
  clientName: string | undefined
  state: 'new' | 'running' | 'shut down' = 'new'
  private readonly bundled = new Map<string, string>()

  constructor(readonly connection: Connection) {}

  /** Each request takes one before it first waits, so that no later edit can move the text under it. */
  view(): View {
    if (this.state === 'new') throw new ResponseError(ErrorCodes.ServerNotInitialized, 'the server is not initialized')
    if (this.state === 'shut down') throw new ResponseError(ErrorCodes.InvalidRequest, 'the server is shut down')
    const { uris, bundled } = this
    const all = this.documents.all()
    const unsaved = new Map(all.map((document) => [uris.filenameOf(document.uri), document.getText()]))
    const disk = new Disk({ folders: uris.folders, unsaved, bundled })
    const shaders = new Map([...unsaved].filter(([filename]) => isShader(filename)))
    const versions = new Map(all.map(({ uri, version }) => [uri, version]))
    return new View(this.workspace.snapshot(shaders, disk), disk, uris, versions)
  }
}

/** The files at one moment, in the protocol's terms. */
export class View {
  constructor(
    readonly snapshot: Snapshot,
    readonly disk: Disk,
    readonly uris: Uris,
    /** Of the open documents, by URI. */
    readonly versions: ReadonlyMap<string, number>,
  ) {}

  document(uri: string): Promise<Document> {
    return this.snapshot.document(this.uris.filenameOf(uri))
  }

  async location(site: Site): Promise<Location> {
    return { uri: this.uris.uriOf(site.filename), range: rangeOf(await this.snapshot.document(site.filename), site) }
  }
}

export const offsetOf = (document: Document, { line, character }: Position): number =>
  document.offset({ line: Math.max(0, line), column: Math.max(0, character) })

export function positionOf(document: Document, offset: number): Position {
  const { line, column } = document.position(offset)
  return { line, character: column }
}

export const rangeOf = (document: Document, { start, end }: { start: number; end: number }): Range => ({
  start: positionOf(document, start),
  end: positionOf(document, end),
})
