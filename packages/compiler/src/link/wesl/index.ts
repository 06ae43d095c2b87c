import { reporting } from '../../diagnostics/diagnostic.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { hoistDirectives } from '../directives.js'
import type { Files } from '../files.js'
import { Joiner, removal } from '../joined-file.js'
import { Graph, moduleOf, type Prepare } from './graph.js'
import type { Module } from './module.js'
import { Naming } from './naming.js'
import { Packages } from './packages.js'
import { MAY_HAVE_PATHS, tokenizeWesl } from './parse-module.js'

/** The rest of the previous declaration's line, with any comment on it, and the blanks after that. */
const LEFT_OVER = /[ \t]*(?:\/\/.*)?\s*/y

/** Joins a prepared file with the declarations that it uses from other modules. */
export async function linkImports(file: SourceFile, files: Files, prepare: Prepare): Promise<SourceFile> {
  if (!MAY_HAVE_PATHS.test(file.text)) return file
  const { imports, paths } = reporting(file, () => tokenizeWesl(file))
  if (imports.length === 0 && paths.size === 0) return file

  const packages = new Packages(files)
  const root = moduleOf(await packages.place(file.originals()[0]), file)
  const graph = new Graph(packages, prepare)
  await graph.grow(root)
  const naming = new Naming(graph, root)

  const joiner = new Joiner(file)
  const removals = root.statements.map((statement) => removal(file.text, statement))
  joiner.copyEdited(file, [...removals, ...root.items.flatMap((item) => naming.editsOf(item))])
  const others = [...graph.modules].slice(1)
  for (const module of others) append(joiner, module, graph, naming)
  const joined = joiner.finish()
  return others.some(({ directives }) => directives.length > 0) ? hoistDirectives(joined) : joined
}

/** A module's directives and used declarations, each with the comments above it. */
function append(
  joiner: Joiner,
  { file, directives, statements, items }: Module,
  { used }: Graph,
  naming: Naming,
): void {
  for (const { start, end } of directives) {
    joiner.breakLine(file, start)
    joiner.copy(file, start, end)
  }
  let previousEnd = Math.max(directives.at(-1)?.end ?? 0, statements.at(-1)?.end ?? 0)
  for (const item of items) {
    const { start, end } = item
    if (used.has(item)) {
      LEFT_OVER.lastIndex = previousEnd
      LEFT_OVER.test(file.text)
      joiner.breakLine(file, start)
      joiner.copyEdited(file, naming.editsOf(item), { start: previousEnd && Math.min(LEFT_OVER.lastIndex, start), end })
      joiner.breakLine(file, end - 1)
    }
    previousEnd = end
  }
}
