// Binds the names of a shader to declarations in other modules, and prints all that it uses as one text.
import type { SourceFile } from '../../diagnostics/source-file.js'
import { type Tokens, tokenize } from '../../syntax/lexer.js'
import { parseTokens } from '../../syntax/parse.js'
import { TokenReader } from '../../syntax/token-reader.js'
import { Token } from '../../syntax/tokens.js'
import { hoistDirectives } from '../directives.js'
import { Joiner, removal } from '../joined-file.js'
import type { ShaderFile } from '../shader-file.js'
import type { Sources } from '../sources.js'
import { Graph } from './graph.js'
import { type Item, Module } from './module.js'
import { Naming } from './naming.js'
import { Packages } from './packages.js'
import { unitOf } from './unit.js'

export const MAY_HAVE_PATHS = /::|\bimport\b/

/** The rest of the previous declaration's line, with any comment on it, and the blanks after that. */
const LEFT_OVER = /[ \t]*(?:\/\/.*)?\s*/y

/** All of the shader's own text is kept, so `file` is that text with its includes pasted. */
export async function linkImports(shader: ShaderFile, file: SourceFile, sources: Sources): Promise<SourceFile> {
  const tokens = MAY_HAVE_PATHS.test(file.text) ? tokenize(file.text) : undefined
  if (!tokens || !hasPaths(tokens)) return file

  const unit = unitOf(file, parseTokens(tokens, 'wesl'))
  const packages = new Packages(sources.files)
  const root = new Module(await packages.place(shader), [unit])
  const graph = new Graph(packages, sources)
  await graph.grow(root)
  const naming = new Naming(graph, root)

  const joiner = new Joiner(file)
  const removals = unit.imports.map((statement) => removal(file.text, statement))
  joiner.copyEdited(file, [...removals, ...[...root.items.values()].flatMap((item) => naming.editsOf(item))])
  const others = [...graph.modules].slice(1)
  for (const module of others) append(joiner, module, graph, naming)
  const joined = joiner.finish()
  const hasDirectives = others.some(({ units }) => units.some(({ directives }) => directives.length > 0))
  return hasDirectives ? hoistDirectives(joined) : joined
}

function hasPaths(tokens: Tokens): boolean {
  for (const reader = new TokenReader(tokens); !reader.sees(Token.End); reader.advance()) {
    const isWord = reader.sees(Token.Identifier) || reader.sees(Token.Reserved)
    if (isWord && (reader.peek() === Token.ColonColon || reader.seesWord('import'))) return true
  }
  return false
}

/** A module's directives and used declarations, each with the comments above it. */
function append(joiner: Joiner, { units, items }: Module, { used }: Graph, naming: Naming): void {
  for (const { file, directives } of units) {
    for (const { start, end } of directives) {
      joiner.breakLine(file, start)
      joiner.copy(file, start, end)
    }
  }
  const ranks = new Map(units.map((unit, index) => [unit, index]))
  const inOrder = ({ declaration: a }: Item, { declaration: b }: Item): number =>
    (ranks.get(a.unit) ?? 0) - (ranks.get(b.unit) ?? 0) || a.start - b.start
  for (const item of [...items.values()].filter((item) => used.has(item)).sort(inOrder)) {
    const { unit, start, end, previousEnd } = item.declaration
    const { file } = unit
    LEFT_OVER.lastIndex = previousEnd
    LEFT_OVER.test(file.text)
    joiner.breakLine(file, start)
    joiner.copyEdited(file, naming.editsOf(item), { start: previousEnd && Math.min(LEFT_OVER.lastIndex, start), end })
    joiner.breakLine(file, end - 1)
  }
}
