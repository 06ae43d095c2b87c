import { pathToFileURL } from 'node:url'
import { PROJECT_FILE } from '@polyshade/files'
import { translate } from '@polyshade/language'
import { ALL_TARGET_NAMES } from '@polyshade/options'
import {
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  type DidChangeWorkspaceFoldersParams,
  ErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node'
import { Diagnostics } from './diagnostics.js'
import { answerEditing } from './editing.js'
import { type Asked, handler } from './handler.js'
import { LEGEND } from './kinds.js'
import { answerAnnotations, answerNavigation, answerWhileTyping } from './reading.js'
import { Session } from './session.js'

const WATCHED = ['**/*.{wgsl,wesl}', `**/{${PROJECT_FILE},wesl.toml,package.json}`, '**/{ts,js}config*.json']

/** Makes a connection a language server, and starts to listen. */
export function listen(connection: Connection, version: string): Session {
  const session = new Session(connection)
  const diagnostics = new Diagnostics(session)
  followLifecycle(session, diagnostics, version)
  followFiles(session, diagnostics)
  answerWhileTyping(session)
  answerNavigation(session)
  answerAnnotations(session)
  answerEditing(session, diagnostics)
  connection.languages.diagnostics.on(
    handler(session, ({ view, params }) => diagnostics.pull(view, params.textDocument.uri)),
  )
  connection.onRequest('polyshade/translate', handler(session, answerTranslate))
  session.documents.listen(connection)
  connection.listen()
  return session
}

function followLifecycle(session: Session, diagnostics: Diagnostics, version: string): void {
  const { connection, uris, workspace } = session
  connection.onInitialize(({ capabilities, clientInfo, workspaceFolders, rootUri, rootPath }) => {
    session.client = capabilities ?? {}
    session.clientName = clientInfo?.name
    session.state = 'running'
    const root = rootUri ?? (rootPath && pathToFileURL(rootPath).href)
    for (const { uri } of workspaceFolders?.length ? workspaceFolders : root ? [{ uri: root }] : []) uris.addFolder(uri)
    return { capabilities: capabilitiesFor(session, diagnostics), serverInfo: { name: 'polyshade', version } }
  })

  connection.onInitialized(() => {
    // The library would let only a client that has declared folders change them, and would register for that at run time.
    connection.onNotification('workspace/didChangeWorkspaceFolders', ({ event }: DidChangeWorkspaceFoldersParams) => {
      for (const { uri } of event.removed) uris.removeFolder(uri)
      for (const { uri } of event.added) uris.addFolder(uri)
      workspace.rescan()
      diagnostics.schedule()
    })
    if (!session.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return
    const watchers = WATCHED.map((globPattern) => ({ globPattern }))
    // If the client refuses, changes on disk still show, only later.
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {})
  })

  connection.onShutdown(() => {
    session.state = 'shut down'
  })
}

function followFiles({ connection, documents, uris, workspace }: Session, diagnostics: Diagnostics): void {
  const rescan = (): void => {
    workspace.rescan()
    diagnostics.schedule()
  }
  documents.onDidOpen(({ document }) => {
    uris.open(document.uri)
    workspace.rescan()
  })
  documents.onDidChangeContent(({ document }) => diagnostics.schedule(document.uri))
  documents.onDidClose(({ document }) => {
    uris.close(document.uri)
    workspace.rescan()
    diagnostics.close(document.uri)
  })
  documents.onDidSave(rescan)
  connection.onDidChangeWatchedFiles(rescan)
}

function capabilitiesFor({ client }: Session, { arePulled }: Diagnostics): ServerCapabilities {
  const { rename, codeAction } = client.textDocument ?? {}
  return {
    positionEncoding: 'utf-16',
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    ...(arePulled && { diagnosticProvider: { interFileDependencies: true, workspaceDiagnostics: false } }),
    hoverProvider: true,
    completionProvider: { triggerCharacters: ['.', '@', ':', '(', '<', '"', '/'] },
    signatureHelpProvider: { triggerCharacters: ['(', ','] },
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    documentLinkProvider: { resolveProvider: false },
    documentSymbolProvider: true,
    workspaceSymbolProvider: true,
    semanticTokensProvider: { legend: LEGEND, full: true, range: true },
    inlayHintProvider: true,
    foldingRangeProvider: true,
    documentFormattingProvider: true,
    renameProvider: rename?.prepareSupport ? { prepareProvider: true } : true,
    codeActionProvider: codeAction?.codeActionLiteralSupport ? { codeActionKinds: [CodeActionKind.QuickFix] } : true,
  }
}

async function answerTranslate({
  file,
  params,
}: Asked<{ textDocument: TextDocumentIdentifier; target: unknown }>): Promise<unknown> {
  const target = ALL_TARGET_NAMES.find((name) => name === params.target)
  if (!target)
    throw new ResponseError(ErrorCodes.InvalidParams, `the target must be one of: ${ALL_TARGET_NAMES.join(', ')}`)
  return { outputs: await translate(...file, target) }
}
