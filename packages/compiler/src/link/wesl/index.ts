// Binds the names of a shader to declarations in other modules, and prints all that it uses as one text.
import type { Diagnostic } from '../../diagnostics/diagnostic.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { type Tokens, tokenize } from '../../syntax/lexer.js'
import { parseTokens } from '../../syntax/parse.js'
import { isLinkRule, seesModuleAttribute, seesVisibility } from '../../syntax/parse-modifiers.js'
import { TokenReader } from '../../syntax/token-reader.js'
import { Token } from '../../syntax/tokens.js'
import { hoistDirectives } from '../directives.js'
import { byStart, Joiner, removal } from '../joined-file.js'
import type { ShaderFile } from '../shader-file.js'
import type { Sources } from '../sources.js'
import type { HostConstants, IsPredeclared } from './constants.js'
import { Graph } from './graph.js'
import { type Item, Module } from './module.js'
import { Naming } from './naming.js'
import { Packages } from './packages.js'
import { pipelineOf } from './pipeline.js'
import { Resolver } from './resolver.js'
import { Scopes } from './scopes.js'
import { unitOf } from './unit.js'

const WESL_WORDS = /import\b|public\b|private(?![\w>,])|wildcard|builtin_shadow/

export const mayBeWesl = (text: string): boolean => text.includes('::') || WESL_WORDS.test(text)

/** The rest of the previous declaration's line, with any comment on it, and the blanks after that. */
const LEFT_OVER = /[ \t]*(?:\/\/.*)?\s*/y

export interface Linked {
  readonly file: SourceFile
  readonly warnings?: readonly Diagnostic[]
  readonly hiddenOverrides?: readonly string[]
}

/** All of the shader's own text is kept, so `file` is that text with its includes pasted. */
export async function linkImports(
  shader: ShaderFile,
  file: SourceFile,
  sources: Sources,
  constants: HostConstants,
  isPredeclared: IsPredeclared,
): Promise<Linked> {
  const tokens = weslTokensOf(file)
  if (!tokens) return { file }

  const unit = unitOf(file, parseTokens(tokens, 'wesl'))
  const packages = new Packages(sources.files)
  const root = new Module(await packages.place(shader), [unit])
  const scopes = new Scopes(root, new Resolver(root, packages, sources, constants), isPredeclared)
  const graph = new Graph(scopes)
  await graph.grow(root)
  await scopes.check(graph.modules)
  const pipeline = pipelineOf(graph, root, scopes)
  const warnings = scopes.findings.finish()
  const naming = new Naming(graph, root, pipeline)
  const hiddenOverrides = [...pipeline.hidden].map(({ name }) => name)
  return { file: printItems(root, graph, naming), warnings, hiddenOverrides }
}

/** The shader's own text, and then what it uses of other modules. */
export function printItems(root: Module, graph: Graph, naming: Naming): SourceFile {
  const [unit] = root.units
  const { file } = unit
  const joiner = new Joiner(file)
  const preamble = [...unit.imports, ...unit.filters, ...unit.moduleAttributes].sort(byStart)
  const removals = preamble.map((statement) => removal(file.text, statement))
  joiner.copyEdited(file, [...removals, ...[...root.items.values()].flatMap((item) => naming.editsOf(item))])
  const others = [...graph.modules].slice(1)
  for (const module of others) append(joiner, module, graph, naming)
  const joined = joiner.finish()
  const hasDirectives = others.some(({ units }) => units.some(({ directives }) => directives.length > 0))
  return hasDirectives ? hoistDirectives(joined) : joined
}

/** Nothing for a text that has none of WESL's modules in it. */
export function weslTokensOf({ text }: SourceFile): Tokens | undefined {
  const tokens = mayBeWesl(text) ? tokenize(text) : undefined
  return tokens && isWesl(tokens) ? tokens : undefined
}

function isWesl(tokens: Tokens): boolean {
  for (const reader = new TokenReader(tokens); !reader.sees(Token.End); reader.advance()) {
    if (seesModuleAttribute(reader)) return true
    if (!reader.sees(Token.Identifier) && !reader.sees(Token.Reserved)) continue
    if (reader.peek() === Token.ColonColon || reader.seesWord('import') || seesVisibility(reader)) return true
    if (reader.previous === Token.Comma && isLinkRule(reader.text)) return true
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
