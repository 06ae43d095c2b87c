import { errorIn, reporting } from '../../diagnostics/diagnostic.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { type Problem, problem, type Span } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { didYouMean } from '../../diagnostics/suggest.js'
import { type Item, Module } from './module.js'
import type { Found, Packages } from './packages.js'
import type { Import } from './parse-import.js'
import { type InlinePath, parseModule, tokenizeWesl } from './parse-module.js'

/** Pastes a file's includes and applies its conditions. */
export type Prepare = (file: SourceFile) => Promise<SourceFile>

/** A path, and where it is written. */
interface Request {
  readonly from: Module
  readonly span: Span
  /** Where its first segment stands, which may be in an import of another file. */
  readonly head: number
  readonly path: readonly string[]
}

/** Follows references from the shader's own declarations. A file is read only when something in it is used. */
export class Graph {
  /** In the order of discovery. */
  readonly used = new Set<Item>()
  /** Those with a used item, the root first. */
  readonly modules = new Set<Module>()
  private readonly byFile = new Map<SourceFile, Module>()
  /** By the file that names a module, and then by its path as it is written there. */
  private readonly byPath = new Map<SourceFile, Map<string, Module>>()
  private readonly firstRequests = new Map<Module, Request>()
  /** Modules that include one file share its declarations. */
  private readonly byOrigin = new Map<SourceFile, Map<number, Item>>()
  /** Each item that was reached, and the one that stands for it. */
  private readonly reached = new Map<Item, Item>()

  constructor(
    private readonly packages: Packages,
    private readonly prepare: Prepare,
  ) {}

  async grow(root: Module): Promise<void> {
    this.byFile.set(root.found.file, root)
    this.modules.add(root)
    for (const item of root.items) this.use(item)
    for (const { module, mentions, references } of this.reached.keys()) {
      for (const { name, start } of mentions) {
        if (name.depth > 0) continue
        const { text } = name
        const inline = module.paths.get(name)
        const imported = module.imports.get(inline ? inline.segments[0] : text)
        const span = inline ?? imported
        const item = span
          ? await this.resolve({ from: module, span, head: (imported ?? span).start, path: pathOf(imported, inline) })
          : module.declared.get(text)
        references.push({ start, end: inline?.end ?? start + text.length, text, item: item && this.use(item) })
      }
    }
    for (const [copy, { references }] of this.reached) {
      const differing = copy.references.find(({ item }, index) => item !== references[index]?.item)
      if (differing) throw this.refusal(copy.module, problem(differing, 'ambiguous-include', differing.text))
    }
  }

  /** Gives the item that stands for this one in the linked text. */
  private use(candidate: Item): Item {
    const { module, at, twin } = candidate
    if (twin)
      throw errorIn(module.file, problem(twin.at, 'duplicate-name', twin.declaredName).note('first declared here', at))
    const { file, start } = module.file.origin(at)
    const known = this.byOrigin.get(file) ?? new Map<number, Item>()
    const item = known.get(start) ?? candidate
    this.byOrigin.set(file, known.set(start, item))
    this.used.add(item)
    this.reached.set(candidate, item)
    if (!this.modules.has(module)) {
      this.modules.add(module)
      for (const other of module.items) if (other.isAssertion) this.use(other)
    }
    return item
  }

  private async resolve(request: Request): Promise<Item> {
    const { from, span, path } = request
    const name = path[path.length - 1]
    if (path.length === 1)
      throw this.refusal(from, problem(span, 'unresolved-import', name, 'it names a package, not a declaration'))
    const module = await this.load(request)
    const item = module.declared.get(name)
    if (item) return item
    const hint = module.imports.has(name)
      ? 'that file imports the name, and an import is not passed on'
      : didYouMean(name, module.declared.keys())
    const reason = `${module.file.filename} does not declare '${name}'`
    throw this.refusal(from, problem(span, 'unresolved-import', path.join('::'), reason, hint))
  }

  /** The module that holds the last segment of a path. */
  private async load(request: Request): Promise<Module> {
    const { from, span, head, path } = request
    const segments = path.slice(0, -1)
    const writtenIn = from.file.origin(head).file
    const known = this.byPath.get(writtenIn) ?? new Map<string, Module>()
    let module = known.get(segments.join())
    if (module) return module
    const origin = writtenIn === from.found.file ? from.found : await this.packages.place(writtenIn, from.found)
    const found = await this.packages.find(segments, origin)
    if (!('file' in found)) throw this.refusal(from, problem(span, 'unresolved-import', path.join('::'), ...found))
    module = this.byFile.get(found.file)
    if (!module) {
      module = moduleOf(found, await this.prepare(found.file))
      this.byFile.set(found.file, module)
      this.firstRequests.set(module, request)
    }
    this.byPath.set(writtenIn, known.set(segments.join(), module))
    return module
  }

  private refusal(module: Module, found: Problem): Error {
    let request = this.firstRequests.get(module)
    for (; request && found.remarks.length < LIMITS.errors; request = this.firstRequests.get(request.from))
      found.note('imported from here', request.span, request.from.file)
    return errorIn(module.file, found)
  }
}

/** An inline path may start with the name that an import gives. */
function pathOf(imported: Import | undefined, inline: InlinePath | undefined): readonly string[] {
  if (!inline) return imported?.path ?? []
  return imported ? imported.path.concat(inline.segments.slice(1)) : inline.segments
}

export function moduleOf(found: Found, file: SourceFile): Module {
  return reporting(file, () => {
    const tokens = tokenizeWesl(file)
    return new Module(found, file, tokens, parseModule(file, tokens))
  })
}
