import { errorIn } from '../../diagnostics/diagnostic.js'
import { problem } from '../../diagnostics/problem.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import type { Name } from '../../syntax/names.js'
import { byStart, type Edit, removal } from '../joined-file.js'
import type { Graph } from './graph.js'
import type { Item, Module } from './module.js'
import type { Pipeline } from './pipeline.js'
import type { Declaration } from './unit.js'

/** Names the used items. Each keeps its name unless another has a better claim to it, and then gets a number. */
export class Naming {
  /** For each module-scope name, where it is first needed. */
  private readonly claims = new Map<string, { file: SourceFile; at: number }>()
  /** Every word of every module, which no new name may be. Most links rename nothing, and never need it. */
  private words: Set<string> | undefined
  private readonly modules: ReadonlySet<Module>
  private readonly counters = new Map<string, number>()
  private readonly hidden: Pipeline['hidden']

  constructor({ used, modules }: Graph, root: Module, { exposed, hidden }: Pipeline) {
    this.modules = modules
    this.hidden = hidden
    // One module's `fn min` must not take the built-in function from another.
    for (const { declaration, references } of used)
      for (const { text, item, start } of references)
        if (!item && !this.claims.has(text)) this.claims.set(text, { file: declaration.unit.file, at: start })

    const unnamed = new Set([...used].filter(({ name }) => name !== ''))
    const offer = (item: Item, name = item.declaration.name): void => {
      if (this.claims.has(name) || hidden.has(item) || !unnamed.delete(item)) return
      this.claims.set(name, { file: item.declaration.unit.file, at: item.declaration.at })
      item.name = name
    }
    for (const [item, name] of exposed) {
      this.requireFree(item.declaration, name)
      offer(item, name)
    }
    for (const item of root.items.values()) offer(item)
    for (const { references } of root.items.values())
      for (const { text, item } of references) if (item && !text.includes('::')) offer(item, text)
    for (const item of unnamed) offer(item)
    for (const item of unnamed) item.name = this.fresh(item.declaration.name)
  }

  /**
   * What makes an item WGSL, in order: its renamings, and the removal of its modifiers. A local that would hide a name
   * written here anew gives way to it.
   */
  editsOf(owner: Item): Edit[] {
    const { name, references, declaration } = owner
    const { name: declaredName, at, locals, mentions, modifiers, unit } = declaration
    const id = this.hidden.has(owner) ? declaration.id : undefined
    const edits: Edit[] = []
    for (const { start, end, text, item } of references)
      if (item && item.name !== text && !(id && start > id.start && start < id.end))
        edits.push({ start, end, text: item.name })
    if (edits.length > 0) {
      const written = new Set(edits.map(({ text }) => text))
      const renamed = new Map(
        locals.filter(({ text }) => written.has(text)).map((local) => [local, this.fresh(local.text)]),
      )
      const rename = (local: Name, start: number): void => {
        const text = renamed.get(local)
        if (text) edits.push({ start, end: start + local.text.length, text })
      }
      for (const local of renamed.keys()) rename(local, local.start)
      for (const mention of mentions) rename(mention.name, mention.start)
    }
    if (name !== declaredName) edits.push({ start: at, end: at + declaredName.length, text: name })
    for (const span of [...modifiers.filters, modifiers.visibility, id])
      if (span) edits.push(removal(unit.file.text, span))
    return edits.sort(byStart)
  }

  private requireFree({ unit, at }: Declaration, name: string): void {
    const rival = this.claims.get(name)
    if (rival) throw errorIn(unit.file, problem(at, 'name-collision', name).note('needed here', rival.at, rival.file))
  }

  private fresh(base: string): string {
    this.words ??= wordsOf(this.modules)
    let counter = this.counters.get(base) ?? 0
    while (this.words.has(base + counter)) counter++
    this.counters.set(base, counter + 1)
    this.words.add(base + counter)
    return base + counter
  }
}

function wordsOf(modules: ReadonlySet<Module>): Set<string> {
  const words = new Set<string>()
  for (const { names } of new Set([...modules].flatMap(({ units }) => units)))
    for (const { text } of names) words.add(text)
  return words
}
