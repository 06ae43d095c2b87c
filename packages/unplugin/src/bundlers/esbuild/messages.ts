import { Buffer } from 'node:buffer'
import { relative } from 'node:path'
import type { Diagnostic, SourceLocation } from '@polyshade/compiler'
import type { Location, OnLoadResult, PartialMessage } from 'esbuild'
import type { FirstReports } from '../../first-reports.js'
import type { LoadResult } from '../../loader.js'

export function messagesOf(result: LoadResult, reports: FirstReports, root: string): OnLoadResult {
  if (result.kind === 'wrong-import') return { errors: [{ text: result.message }] }
  return toMessages(
    reports.among(result.kind === 'module' ? result.warnings : result.diagnostics),
    result.reads.texts,
    root,
  )
}

function toMessages(
  diagnostics: readonly Diagnostic[],
  texts: ReadonlyMap<string, string>,
  root: string,
): OnLoadResult {
  if (diagnostics.length === 0) return {}
  const lines = new Map([...texts].map(([name, text]) => [name, text.replace(/^\uFEFF/, '').split(/\r\n?|\n/)]))

  // esbuild counts columns from 0, and in bytes.
  const locate = ({ filename, line, column, length }: SourceLocation): Partial<Location> => {
    const lineText = lines.get(filename)?.[line - 1] ?? ''
    return {
      file: relative(root, filename),
      line,
      column: Buffer.byteLength(lineText.slice(0, column - 1)),
      length: Buffer.byteLength(lineText.slice(column - 1, column - 1 + length)),
      lineText,
    }
  }
  const toMessage = (diagnostic: Diagnostic): PartialMessage => ({
    text: `${diagnostic.message} [${diagnostic.code}]`,
    location: locate(diagnostic),
    notes: diagnostic.notes.map(({ message, location }) => ({ text: message, location: location && locate(location) })),
  })
  return {
    errors: diagnostics.filter(({ severity }) => severity === 'error').map(toMessage),
    warnings: diagnostics.filter(({ severity }) => severity !== 'error').map(toMessage),
  }
}
