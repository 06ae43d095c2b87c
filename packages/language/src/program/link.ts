// Links as the build does, with the linker's own parts, but goes on past each fault: a text that is being typed has some.
import type { Diagnostic, LinkHost, LinkOptions } from '@polyshade/compiler'
import {
  type ast,
  Files,
  Graph,
  HostConstants,
  Module,
  Naming,
  Packages,
  Problem,
  parse,
  parseTokens,
  predeclared,
  printItems,
  Resolver,
  Scopes,
  ShaderError,
  ShaderFile,
  SourceFile,
  Sources,
  type Target,
  Unit,
  weslTokensOf,
} from '../compiler.js'
import { testOf, withAllBranches } from '../text/branches.js'
import { blanked } from '../text/lexemes.js'

export interface Link {
  /** The linked text. */
  readonly file: SourceFile
  /** The shader and all that it includes, which share one scope. */
  readonly own: ReadonlySet<string>
  /** It grows as `modules` are asked about paths that nothing uses. */
  readonly files: Files
  /** For a shader with imports or paths. */
  readonly modules?: Modules
  /** False if a fault was passed over. */
  readonly isWhole: boolean
}

export interface Modules {
  readonly root: Module
  readonly resolver: Resolver
  readonly graph: Graph
}

const MOST_REPAIRS = 32

const isPredeclared = (name: string): boolean => predeclared().has(name)

export async function linkLoosely(filename: string, host: LinkHost, options: Required<LinkOptions>): Promise<Link> {
  const repaired = new Map<string, string>()
  const read = async (name: string): Promise<string> => repaired.get(name) ?? (await host.read(name)) ?? ''
  const repairing: LinkHost = {
    resolve: (specifier, importer) => host.resolve(specifier, importer),
    read: (name) => repaired.get(name) ?? host.read(name),
  }
  for (let repairs = 0; ; repairs++) {
    const shader = new ShaderFile(filename, await read(filename))
    const files = new Files(repairing, shader)
    const sources = new LooseSources(files, testOf(options.conditions), false)
    const spliced = await orFault(() => sources.spliced(shader))
    if (spliced instanceof SourceFile) {
      const own = new Set([...files.used].map((file) => file.filename))
      const linked = await linkImports(shader, spliced, sources, options)
      return { ...linked, own, files, isWhole: linked.isWhole && repairs === 0 }
    }
    const [fault] = spliced instanceof ShaderError && repairs < MOST_REPAIRS ? spliced.diagnostics : []
    if (!fault || fault.code === 'limit-exceeded') {
      const file = new SourceFile(filename, withAllBranches(shader.text, false))
      return { file, own: new Set([filename]), files, isWhole: false }
    }
    repaired.set(fault.filename, repair(new SourceFile(fault.filename, await read(fault.filename)), fault))
  }
}

/** Blanks out an include that leads nowhere, a comment that never ends, or else every condition of the file. */
function repair(file: SourceFile, { code, line, column, length }: Diagnostic): string {
  const start = file.offset({ line: line - 1, column: column - 1 })
  if (code === 'missing-file' || code === 'cyclic-include') return blanked(file.text, [{ start, end: start + length }])
  if (code === 'unterminated-comment') return blanked(file.text, [{ start, end: file.text.length }])
  return withAllBranches(file.text, true)
}

async function linkImports(
  shader: ShaderFile,
  file: SourceFile,
  sources: Sources,
  { constants }: Required<LinkOptions>,
): Promise<Pick<Link, 'file' | 'modules' | 'isWhole'>> {
  const tokens = weslTokensOf(file)
  if (!tokens) return { file, isWhole: true }
  let modules: Modules | undefined
  const linked = await orFault(async () => {
    const packages = new Packages(sources.files)
    const tree = parseTokens(tokens, 'wesl')
    const root = new Module(await packages.place(shader), [new Unit(file, tree)])
    const resolver = new Resolver(root, packages, sources, new HostConstants(constants, isPredeclared))
    const graph = new Graph(new LooseScopes(root, resolver, isPredeclared))
    modules = { root, resolver, graph }
    await graph.grow(root)
    return printItems(root, graph, new Naming(graph, root, { exposed: new Map(), hidden: new Set() }))
  })
  return linked instanceof SourceFile ? { file: linked, modules, isWhole: true } : { file, modules, isWhole: false }
}

/** A module with a syntax error gives what could be read of it. */
class LooseSources extends Sources {
  override async units(file: ShaderFile): Promise<Unit[]> {
    const units = await orFault(() => super.units(file))
    if (Array.isArray(units)) return units
    const spliced = await orFault(() => this.spliced(file))
    const text =
      spliced instanceof SourceFile ? spliced : new SourceFile(file.filename, withAllBranches(file.text, false))
    return [new Unit(text, parse(text.text, 'wesl'))]
  }
}

/** A name that cannot be imported stays as it is written, and is unknown to the checker. */
class LooseScopes extends Scopes {
  override async bind(module: Module, unit: Unit, mention: ast.Identifier): Promise<Target | undefined> {
    const target = await orFault(() => super.bind(module, unit, mention))
    return isFault(target) ? undefined : target
  }
}

/** Whether it holds one of the host's constants, and so is no file. */
export const isGiven = ({ found }: Module): boolean => found.package.folders.length === 0

export const isFault = (value: unknown): value is ShaderError | Problem =>
  value instanceof ShaderError || value instanceof Problem

/** Gives what the linker throws for a shader that is wrong. */
export async function orFault<Result>(attempt: () => Promise<Result>): Promise<Result | ShaderError | Problem> {
  try {
    return await attempt()
  } catch (thrown) {
    if (isFault(thrown)) return thrown
    throw thrown
  }
}
