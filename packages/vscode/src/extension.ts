import { commands, type ExtensionContext, languages, Uri, window, workspace } from 'vscode'
import { LanguageClient, TransportKind } from 'vscode-languageclient/node'
import { OUTPUT_SCHEME, Outputs } from './outputs.js'
import { isTarget, type Target, VIEWS } from './targets.js'

const SHADERS = ['file', 'untitled'].flatMap((scheme) => ['wgsl', 'wesl'].map((language) => ({ scheme, language })))

const AFTER_TYPING_MS = 200
/** The client gathers changes on disk for a quarter of a second before it tells the server. */
const AFTER_DISK_CHANGE_MS = 500

let client: LanguageClient | undefined

export async function activate(context: ExtensionContext): Promise<void> {
  const server = { module: context.asAbsolutePath('dist/server.mjs'), transport: TransportKind.stdio }
  const own = new LanguageClient('polyshade', 'Polyshade', server, {
    documentSelector: SHADERS,
    middleware: {
      workspace: {
        didChangeWatchedFile(event, next) {
          outputs.refreshAfter(AFTER_DISK_CHANGE_MS)
          return next(event)
        },
      },
    },
  })
  const outputs: Outputs = new Outputs(own)
  client = own
  context.subscriptions.push(
    outputs,
    workspace.registerTextDocumentContentProvider(OUTPUT_SCHEME, outputs),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (languages.match(SHADERS, document)) outputs.refreshAfter(AFTER_TYPING_MS)
    }),
    commands.registerCommand('polyshade.showAsTarget', (argument: unknown) => showAsTarget(outputs, argument)),
    commands.registerCommand('polyshade.restartServer', () => own.restart()),
  )
  await own.start()
}

export const deactivate = (): Promise<void> | undefined => client?.stop()

/** The button in a title bar gives its file. A key binding may give a target. */
async function showAsTarget(outputs: Outputs, argument: unknown): Promise<void> {
  const shader =
    argument instanceof Uri ? await workspace.openTextDocument(argument) : window.activeTextEditor?.document
  if (!shader || !languages.match(SHADERS, shader)) {
    window.showErrorMessage('Open a WGSL or WESL file first.')
    return
  }
  const target = isTarget(argument) ? argument : await pickTarget()
  if (target) await outputs.show(shader.uri, target)
}

async function pickTarget(): Promise<Target | undefined> {
  const items = Object.entries(VIEWS).map(([name, { label }]) => ({ label: name, description: label }))
  const picked = await window.showQuickPick(items, { placeHolder: 'Show this shader as', matchOnDescription: true })
  return isTarget(picked?.label) ? picked.label : undefined
}
