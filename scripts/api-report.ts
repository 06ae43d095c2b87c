// pnpm api: writes the report of the public API, from the built declarations.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import ts from 'typescript-5'
import { readManifest } from './build-manifest.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const REPORT = join(ROOT, 'docs/api-report.txt')

const HEADING = `The public API of polyshade, written by \`pnpm api\`. Do not edit it.
Each declaration that an export leads to stands once, under the first entry point that reaches it.`

export function apiReport(root = ROOT): string {
  const { name, exports = {} } = readManifest(root)
  // Other packages' types are only named, so they are not loaded.
  const options = { module: ts.ModuleKind.NodeNext, noResolve: true, noLib: true, types: [] }
  const program = ts.createProgram(globSync('dist/**/*.d.ts', { cwd: root, absolute: true }).sort(), options)
  const checker = program.getTypeChecker()
  const seen = new Set<ts.Node>()

  const sections = Object.entries(exports).flatMap(([subpath, { types }]) => {
    if (!types) return []
    const file = program.getSourceFile(join(root, types)) as ts.SourceFile
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(file) as ts.Symbol)
    const ambient = file.referencedFiles.flatMap(
      ({ fileName }) => program.getSourceFile(join(file.fileName, '..', fileName))?.statements ?? [],
    )
    const reached = new Set([...symbols.flatMap((symbol) => statementsOf(symbol, checker)), ...ambient])
    for (const statement of reached) for (const next of mentionsOf(statement, checker)) reached.add(next)
    const fresh = [...reached].filter((statement) => !seen.has(statement))
    for (const statement of fresh) seen.add(statement)

    const names = symbols.map((symbol) => `export ${symbol.name}`).sort()
    const declarations = fresh.toSorted(byName).map(print)
    return [`==== ${name}${subpath.slice(1)} ====`, names.join('\n'), ...declarations]
  })
  return `${[HEADING, ...sections].join('\n\n')}\n`
}

/** The top-level statements that declare a symbol, or the import that names it in another package. */
function statementsOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Node[] {
  const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
  return (target.declarations ?? symbol.declarations ?? []).flatMap(
    (node) => ts.findAncestor(node, ({ parent }) => parent && ts.isSourceFile(parent)) ?? [],
  )
}

function mentionsOf(node: ts.Node, checker: ts.TypeChecker): ts.Node[] {
  const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined
  const found = symbol ? statementsOf(symbol, checker) : []
  node.forEachChild((child) => void found.push(...mentionsOf(child, checker)))
  return found
}

function nameOf(node: ts.Node): string {
  const declaration = ts.isVariableStatement(node) ? node.declarationList.declarations[0] : node
  // Patterns keep their order, which decides between them.
  return ts.isModuleDeclaration(declaration)
    ? '~'
    : (ts.getNameOfDeclaration(declaration as ts.Declaration)?.getText() ?? '')
}

function byName(a: ts.Node, b: ts.Node): number {
  const [first, second] = [nameOf(a), nameOf(b)]
  return first < second ? -1 : first > second ? 1 : 0
}

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed })

/** Without what changes when a declaration moves to another file. */
const print = (node: ts.Node): string =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replace(/import\(['"]\.[^'"]*['"]\)\./g, '')

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REPORT, apiReport())
