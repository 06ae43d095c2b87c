// The requests that give edits.
import * as language from '@polyshade/language'
import {
  CodeActionKind,
  MessageType,
  ShowMessageNotification,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node'
import type { Diagnostics } from './diagnostics.js'
import { handler } from './handler.js'
import { offsetOf, rangeOf, type Session, type View } from './session.js'

export function answerEditing(session: Session, diagnostics: Diagnostics): void {
  const { connection } = session
  // `connection.window` would send a request, and wait for the user.
  const warn = (message: string): Promise<void> =>
    connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message })

  connection.onPrepareRename(
    handler(session, async ({ at, document }) => {
      const site = await language.prepareRename(...at)
      return site ? { range: rangeOf(document, site), placeholder: document.text.slice(site.start, site.end) } : null
    }),
  )

  connection.onRenameRequest(
    handler(session, async ({ at, view, params }) => {
      const { edits, warning } = await language.rename(...at, params.newName)
      if (warning) await warn(warning)
      return workspaceEditOf(session, view, edits)
    }),
  )

  // The editor's own tab size is passed over, so that saving a file and `polyshade format --check` agree.
  connection.onDocumentFormatting(
    handler(session, async ({ file, document }) => {
      try {
        return (await language.formatting(...file)).map((edit) => ({
          range: rangeOf(document, edit),
          newText: edit.text,
        }))
      } catch (thrown) {
        if (!(thrown instanceof language.Refusal)) throw thrown
        await warn(thrown.message)
        return null
      }
    }),
  )

  connection.onCodeAction(
    handler(session, async ({ view, document, params: { textDocument, range, context } }) => {
      if (context.only && !context.only.some((kind) => CodeActionKind.QuickFix.startsWith(kind))) return []
      const [start, end] = [offsetOf(document, range.start), offsetOf(document, range.end)]
      const findings = await diagnostics.findingsIn(view, textDocument.uri)
      const fixes = findings
        .filter((finding) => finding.start <= end && start <= finding.end)
        .flatMap((finding) => finding.fixes.map((fix) => ({ finding, ...fix })))
      return Promise.all(
        fixes.map(async ({ finding, title, edits }) => ({
          title,
          kind: CodeActionKind.QuickFix,
          isPreferred: true,
          diagnostics: [await diagnostics.convert(view, finding)],
          edit: await workspaceEditOf(session, view, edits),
        })),
      )
    }),
  )
}

async function workspaceEditOf(
  { client }: Session,
  view: View,
  edits: readonly language.Edit[],
): Promise<WorkspaceEdit> {
  const changes = new Map<string, TextEdit[]>()
  for (const edit of edits) {
    const { uri, range } = await view.location(edit)
    const own = changes.get(uri) ?? []
    changes.set(uri, own)
    own.push({ range, newText: edit.text })
  }
  if (!client.workspace?.workspaceEdit?.documentChanges) return { changes: Object.fromEntries(changes) }
  const documentChanges = Array.from(changes, ([uri, edits]) => ({
    textDocument: { uri, version: view.versions.get(uri) ?? null },
    edits,
  }))
  return { documentChanges }
}
