import { type LintFinding, withoutByteOrderMark } from './compiler.js'
import type { Host, Settings } from './host.js'
import { Memo } from './memo.js'
import type { Edges } from './program/file-graph.js'
import type { Program } from './program/program.js'
import type { Verdict } from './program/verdict.js'
import { Document } from './text/document.js'

const NO_FILES: Host = { resolve: () => undefined, read: () => undefined }

/** What is kept from one query to the next. Nothing in it is trusted until its files prove unchanged. */
export class Workspace {
  readonly programs = new Memo<Program>(16)
  readonly verdicts = new Memo<Verdict>(4096)
  readonly lints = new Memo<readonly LintFinding[]>(4096)
  readonly documents = new Map<string, Document>()
  /** The one exception: how the files on disk lead to each other. That is read again only after `rescan`. */
  edges: Promise<ReadonlyMap<string, Edges>> | undefined

  /** `open` holds the editor's texts, by filename. Take a new snapshot after any change. */
  snapshot(open: ReadonlyMap<string, string>, host: Host = NO_FILES): Snapshot {
    return new Snapshot(this, new Map(open), host)
  }

  /** Call it when files that are not open may have changed. */
  rescan(): void {
    this.edges = undefined
  }
}

/** The files at one moment: the host is asked each thing once. Every query takes one. */
export class Snapshot {
  private readonly texts = new Map<string, Promise<string | undefined>>()
  private readonly resolutions = new Map<string, Promise<string | undefined>>()
  private readonly settings = new Map<string, Promise<Settings>>()

  constructor(
    readonly workspace: Workspace,
    readonly open: ReadonlyMap<string, string>,
    readonly host: Host,
  ) {}

  /** An editor does not show the byte-order mark of a file on disk. One in an open text has an offset, as a blank. */
  read(filename: string): Promise<string | undefined> {
    return once(this.texts, filename, async () => {
      const open = this.open.get(filename)
      if (open !== undefined) return open.startsWith('\uFEFF') ? ` ${open.slice(1)}` : open
      const text = await this.host.read(filename)
      return text && withoutByteOrderMark(text)
    })
  }

  resolve(specifier: string, importer: string, shader: string): Promise<string | undefined> {
    const key = [specifier, importer, shader].join('\0')
    return once(this.resolutions, key, async () => this.host.resolve(specifier, importer, shader))
  }

  settingsOf(shader: string): Promise<Settings> {
    return once(this.settings, shader, async () => (await this.host.settingsOf?.(shader)) ?? {})
  }

  /** A file that does not exist is empty. */
  async document(filename: string): Promise<Document> {
    const text = (await this.read(filename)) ?? ''
    const { documents } = this.workspace
    const known = documents.get(filename)
    const document = known?.text === text ? known : new Document(filename, text)
    documents.set(filename, document)
    return document
  }

  /** The files as they would be with these texts. It shares no cache, so that trying them evicts nothing. */
  with(texts: ReadonlyMap<string, string>): Snapshot {
    return new Workspace().snapshot(new Map([...this.open, ...texts]), this.host)
  }
}

function once<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make()
  known.set(key, value)
  return value
}
