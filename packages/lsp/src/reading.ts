// The requests that change nothing.
import * as language from '@polyshade/language'
import {
  DocumentHighlightKind,
  type DocumentSymbol,
  type InlayHint,
  InlayHintKind,
  type MarkupContent,
  type MarkupKind,
  type Range,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SymbolInformation,
} from 'vscode-languageserver/node'
import { type Asked, handler } from './handler.js'
import { COMPLETION_KINDS, encode, SYMBOL_KINDS } from './kinds.js'
import { offsetOf, positionOf, rangeOf, type Session, type View } from './session.js'

const takesMarkdown = (formats: readonly MarkupKind[] = []): boolean => formats[0] === 'markdown'

const plain = (markdown: string): string => markdown.replace(/`([^`\n]+)`/g, '$1')

const documentationOf = (
  markdown: string | undefined,
  formats?: readonly MarkupKind[],
): MarkupContent | string | undefined =>
  markdown ? (takesMarkdown(formats) ? { kind: 'markdown', value: markdown } : plain(markdown)) : undefined

export function answerWhileTyping(session: Session): void {
  const { connection } = session
  connection.onHover(
    handler(session, async ({ at, document }) => {
      const found = await language.hover(...at)
      if (!found) return null
      const { code, documentation } = found
      const contents: MarkupContent = takesMarkdown(session.client.textDocument?.hover?.contentFormat)
        ? { kind: 'markdown', value: `\`\`\`wgsl\n${code}\n\`\`\`\n\n${documentation}`.trimEnd() }
        : { kind: 'plaintext', value: `${code}\n\n${plain(documentation)}`.trimEnd() }
      return { contents, range: rangeOf(document, found) }
    }),
  )

  connection.onCompletion(
    handler(session, async ({ at, offset, document, params }) => {
      const found = await language.completion(...at)
      const formats = session.client.textDocument?.completion?.completionItem?.documentationFormat
      if (!isWanted(params.context?.triggerCharacter, found, document.text.slice(0, found.start)))
        return { isIncomplete: false, items: [] }
      const range = rangeOf(document, { start: found.start, end: offset })
      const items = found.items.map(({ label, kind, detail, documentation }, index) => ({
        label,
        kind: COMPLETION_KINDS[kind],
        detail: detail || undefined,
        documentation: documentationOf(documentation, formats),
        sortText: String(index).padStart(5, '0'),
        textEdit: { range, newText: label },
      }))
      return { isIncomplete: found.mayGrow === true, items }
    }),
  )

  connection.onSignatureHelp(
    handler(session, async ({ at }) => {
      const help = await language.signatureHelp(...at)
      if (!help) return null
      const { documentationFormat: formats, parameterInformation } =
        session.client.textDocument?.signatureHelp?.signatureInformation ?? {}
      const signatures = help.signatures.map(({ label, parameters, documentation }) => ({
        label,
        parameters: (parameterInformation?.labelOffsetSupport ? offsetsIn(label, parameters) : parameters).map(
          (label) => ({ label }),
        ),
        documentation: documentationOf(documentation, formats),
      }))
      return { ...help, signatures }
    }),
  )
}

/** A client that looks for `x: f32` by its text would find it in `max: f32`. */
function offsetsIn(label: string, parameters: readonly string[]): [number, number][] {
  let end = label.indexOf('(')
  return parameters.map((parameter) => {
    const start = label.indexOf(parameter, end)
    end = start + parameter.length
    return [start, end]
  })
}

/** Whether a typed mark should open the list. `(`, `<`, `/` and `:` mostly stand where a list of every name would be in the way. */
function isWanted(trigger: string | undefined, { items }: language.Completions, before: string): boolean {
  const isEveryName = items.some(({ kind }) => kind === 'builtin')
  return !trigger || !(isEveryName || (trigger === ':' && !before.endsWith('::')))
}

export function answerNavigation(session: Session): void {
  const { connection } = session
  connection.onDefinition(
    handler(session, async ({ at, view }) => {
      const site = await language.definition(...at)
      return site ? view.location(site) : null
    }),
  )

  connection.onReferences(
    handler(session, async ({ at, view, params }) => {
      const found = await language.references(...at)
      const wanted = found.filter(({ isDeclaration }) => !isDeclaration || params.context?.includeDeclaration)
      return Promise.all(wanted.map((site) => view.location(site)))
    }),
  )

  connection.onDocumentHighlight(
    handler(session, async ({ at, document }) =>
      (await language.highlights(...at)).map((found) => ({
        range: rangeOf(document, found),
        kind: found.isDeclaration ? DocumentHighlightKind.Write : DocumentHighlightKind.Text,
      })),
    ),
  )

  connection.onDocumentLinks(
    handler(session, async ({ file, view, document }) =>
      (await language.documentLinks(...file)).map((link) => ({
        range: rangeOf(document, link),
        target: view.uris.uriOf(link.target),
      })),
    ),
  )

  connection.onDocumentSymbol(
    handler(session, async ({ file, view, document }): Promise<DocumentSymbol[] | SymbolInformation[]> => {
      const symbols = await language.documentSymbols(...file)
      if (session.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport)
        return symbols.map((symbol) => outlined(document, symbol))
      const flat = symbols.flatMap((symbol) => [
        symbol,
        ...symbol.children.map((child) => ({ ...child, container: symbol.name })),
      ])
      return Promise.all(flat.map((symbol) => listed(view, { ...symbol, filename: document.filename })))
    }),
  )

  connection.onWorkspaceSymbol(async ({ query }) => {
    const view = session.view()
    const symbols = await language.workspaceSymbols(view.snapshot, query)
    return Promise.all(symbols.map((symbol) => listed(view, { ...symbol, ...nameOf(symbol) })))
  })
}

const nameOf = ({ at, name }: language.DocumentSymbol): { start: number; end: number } => ({
  start: at,
  end: at + name.length,
})

function outlined(document: language.Document, symbol: language.DocumentSymbol): DocumentSymbol {
  const { name, kind, detail, children } = symbol
  return {
    name,
    kind: SYMBOL_KINDS[kind],
    detail,
    range: rangeOf(document, symbol),
    selectionRange: rangeOf(document, nameOf(symbol)),
    children: children.map((child) => outlined(document, child)),
  }
}

async function listed(view: View, symbol: language.WorkspaceSymbol): Promise<SymbolInformation> {
  const { name, kind, container } = symbol
  return { name, kind: SYMBOL_KINDS[kind], containerName: container, location: await view.location(symbol) }
}

export function answerAnnotations(session: Session): void {
  const { connection } = session
  const tokens = async ({
    file,
    document,
    params,
  }: Asked<{ textDocument: unknown; range?: Range }>): Promise<SemanticTokens> => {
    const builder = new SemanticTokensBuilder()
    const isAsked = within(document, params.range)
    for (const token of await language.semanticTokens(...file)) {
      const { line, character } = positionOf(document, token.start)
      if (isAsked(token.start)) builder.push(line, character, token.end - token.start, ...encode(token))
    }
    return { data: builder.build().data }
  }
  connection.languages.semanticTokens.on(handler(session, (asked) => tokens(asked)))
  connection.languages.semanticTokens.onRange(handler(session, (asked) => tokens(asked)))

  connection.languages.inlayHint.on(
    handler(session, async ({ file, document, params }): Promise<InlayHint[]> => {
      const isAsked = within(document, params.range)
      const hints = (await language.inlayHints(...file)).filter(({ offset }) => isAsked(offset))
      return hints.map(({ offset, label }) => ({
        position: positionOf(document, offset),
        label,
        kind: InlayHintKind.Type,
      }))
    }),
  )

  connection.onFoldingRanges(
    handler(session, async ({ file, document }) => {
      const folds = (await language.folds(...file)).slice(0, session.client.textDocument?.foldingRange?.rangeLimit)
      return folds.map((fold) => {
        const { start, end } = rangeOf(document, fold)
        return { startLine: start.line, endLine: end.line, kind: fold.kind }
      })
    }),
  )
}

function within(document: language.Document, range: Range | undefined): (offset: number) => boolean {
  const [start, end] = range
    ? [offsetOf(document, range.start), offsetOf(document, range.end)]
    : [0, document.text.length]
  return (offset) => start <= offset && offset <= end
}
