// An editor's questions about shaders. Each takes a snapshot of the files and a filename, and most take an offset:
//
//   const workspace = new Workspace()
//   await hover(workspace.snapshot(new Map([['a.wgsl', text]])), 'a.wgsl', offset)
//
// The answers are plain data. Nothing here knows of LSP or of Node.
export { completion } from './completion/index.js'
export type { CompletionItem, CompletionKind, Completions } from './completion/item.js'
export { type Edit, type Host, Refusal, type Settings, type Site } from './host.js'
export { type InlayHint, inlayHints, type SemanticToken, semanticTokens } from './queries/annotations.js'
export { diagnostics } from './queries/diagnostics.js'
export { distinct, type Finding } from './queries/finding.js'
export type { Fix } from './queries/fixes.js'
export { formatting } from './queries/formatting.js'
export { type Hover, hover } from './queries/hover.js'
export {
  type DocumentLink,
  definition,
  documentLinks,
  highlights,
  type Reference,
  references,
} from './queries/navigation.js'
export { prepareRename, type Renaming, rename } from './queries/rename.js'
export { type SignatureHelp, signatureHelp } from './queries/signature-help.js'
export { documentSymbols, type Fold, folds, type WorkspaceSymbol, workspaceSymbols } from './queries/structure.js'
export { type Translation, translate } from './queries/translate.js'
export type { Document } from './text/document.js'
export type { DocumentSymbol, SymbolKind } from './text/outline.js'
export { type Snapshot, Workspace } from './workspace.js'
