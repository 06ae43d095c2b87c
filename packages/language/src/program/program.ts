import type { LinkedSource, LinkOptions } from '@polyshade/compiler'
import {
  type ast,
  type Checked,
  check,
  isView,
  JoinedFile,
  type Model,
  parse,
  type Span,
  type Type,
  toLinkedSource,
} from '../compiler.js'
import type { Site } from '../host.js'
import type { Snapshot } from '../workspace.js'
import { type Declared, declarationsOf } from './declarations.js'
import { isGiven, type Link, linkLoosely } from './link.js'
import { hostOf, linkOptionsOf, type Root } from './root.js'
import { Salvage } from './salvage.js'

const WORD = /\p{XID_Continue}+/gu

/** A linked shader, with the checker's model of it. Its offsets are those of the linked text; a `Site` is the user's. */
export class Program {
  private readonly known: {
    unit?: ast.TranslationUnit
    checked?: Checked
    salvage?: Salvage
    declarations?: Map<number, Declared>
  } = {}
  /** What the source calls each declaration that the linker renamed. */
  private readonly sourceNames = new Map<string, string>()
  /** The names of the host's constants. No file declares them. */
  readonly given = new Set<string>()

  constructor(
    readonly root: Root,
    readonly options: Required<LinkOptions>,
    readonly link: Link,
  ) {
    for (const { name, declaration, module } of link.modules?.graph.used ?? []) {
      if (name !== declaration.name) this.sourceNames.set(name, declaration.name)
      if (isGiven(module)) this.given.add(name)
    }
  }

  /** It is read as WESL, so that a path which could not be linked is an unknown name, and no syntax error. */
  get unit(): ast.TranslationUnit {
    return (this.known.unit ??= parse(this.link.file.text, 'wesl'))
  }

  get checked(): Checked {
    return (this.known.checked ??= check(this.unit))
  }

  private get salvage(): Salvage {
    return (this.known.salvage ??= new Salvage(this.checked, this.declarations))
  }

  get model(): Model {
    return this.salvage.model
  }

  get source(): LinkedSource {
    const { file } = this.link
    return toLinkedSource(file, file.originals(), [])
  }

  get faultCount(): number {
    const errors = this.checked.problems.filter(({ severity }) => severity === 'error')
    return Number(!this.link.isWhole) + this.unit.problems.length + errors.length
  }

  /** The files that it has read. */
  get filenames(): string[] {
    return [...new Set([...this.link.own, ...Array.from(this.link.files.used, ({ filename }) => filename)])]
  }

  typeOf(node: ast.Expression): Type | undefined {
    return this.salvage.typeOf(node)
  }

  typeNamedBy(node: ast.Identifier): Type | undefined {
    return this.salvage.typeNamedBy(node)
  }

  /** The type whose member or swizzle is taken, through any pointer. */
  receiverOf({ left }: ast.Member): Type | undefined {
    const type = this.typeOf(left)
    return type && isView(type) ? type.element : type
  }

  get declarations(): ReadonlyMap<number, Declared> {
    return (this.known.declarations ??= declarationsOf(this.unit))
  }

  /** The declaration whose name stands here. */
  declarationAt(at: number | undefined): Declared | undefined {
    return at === undefined ? undefined : this.declarations.get(at)
  }

  siteOf({ start, end }: Span): Site {
    const origin = this.link.file.origin(start, end)
    return { filename: origin.file.filename, start: origin.start, end: origin.end }
  }

  /** Nothing for text that is not linked, such as an import. Of a piece that is pasted twice, the first paste counts. */
  offsetOf(filename: string, offset: number): number | undefined {
    const { file } = this.link
    if (!(file instanceof JoinedFile)) return file.filename === filename ? offset : undefined
    let atEnd: number | undefined
    for (const [index, { file: source, start, end }] of file.origins.entries()) {
      if (source.filename !== filename || offset < start || offset > end || start === end) continue
      const [from, to = file.text.length] = file.offsets.slice(index, index + 2)
      const isRemoval = to - from !== end - start && file.text.slice(from, to) === ' '
      if (isRemoval) continue
      if (offset < end) return Math.min(from + offset - start, to - 1)
      atEnd ??= to
    }
    return atEnd
  }

  /** A piece of the linked text or a type's name, with the names that the source has. */
  inSourceNames(text: string): string {
    return this.sourceNames.size === 0 ? text : text.replace(WORD, (word) => this.sourceNames.get(word) ?? word)
  }
}

export async function programOf(snapshot: Snapshot, root: Root, files = hostOf(snapshot, root)): Promise<Program> {
  const options = linkOptionsOf(await snapshot.settingsOf(root.filename), root)
  return snapshot.workspace.programs.get(
    JSON.stringify([root, options]),
    files,
    async (host) => new Program(root, options, await linkLoosely(root.filename, host, options)),
  )
}
