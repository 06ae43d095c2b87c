import { ShaderError } from '@polyshade/compiler'
import { type Document, Refusal, type Snapshot } from '@polyshade/language'
import { LSPErrorCodes, type Position, ResponseError, type TextDocumentIdentifier } from 'vscode-languageserver/node'
import { offsetOf, type Session, type View } from './session.js'

interface DocumentParams {
  readonly textDocument: TextDocumentIdentifier
  readonly position?: Position
}

export interface Asked<Params> {
  readonly params: Params
  readonly view: View
  readonly document: Document
  /** 0 for a request with no position. */
  readonly offset: number
  /** The arguments of a query about the cursor, and of one about the whole file. */
  readonly at: readonly [snapshot: Snapshot, filename: string, offset: number]
  readonly file: readonly [snapshot: Snapshot, filename: string]
}

/** For a request about a document. Whatever it throws fails that request alone. */
export function handler<Params extends DocumentParams, Result>(
  session: Session,
  answer: (asked: Asked<Params>) => Promise<Result>,
): (params: Params) => Promise<Result> {
  return async (params) => {
    const view = session.view()
    const document = await view.document(params.textDocument.uri)
    const file = [view.snapshot, document.filename] as const
    const offset = params.position ? offsetOf(document, params.position) : 0
    try {
      return await answer({ params, view, document, offset, file, at: [...file, offset] })
    } catch (thrown) {
      const isForUser = thrown instanceof Refusal || thrown instanceof ShaderError
      throw isForUser ? new ResponseError(LSPErrorCodes.RequestFailed, thrown.message) : thrown
    }
  }
}
