import type { TslSignature } from '@polyshade/compiler'
import {
  analyze,
  type JsReflection,
  type LinkedSource,
  type Reflection,
  reflect,
  reflectJs,
} from '@polyshade/compiler/wgsl'
import { type DiskSettings, isLinkFailure, type Language, ShaderLinker } from '@polyshade/files'
import {
  type HostValues,
  hostValuesOf,
  type OverrideValue,
  parseQuery,
  type Query,
  QueryError,
  queryOfVariant,
  selectionOf,
  selectionOfAll,
} from '@polyshade/options'
import type { Places } from './marks.js'
import type { Offsets } from './places.js'

/** What holds for every import. */
export interface SharedSettings extends HostValues, Pick<DiskSettings, 'root' | 'aliases' | 'resolver'> {
  overrides?: Record<string, OverrideValue>
}

/** By the linked text. Nothing for one that is wrong. */
type Known = Map<string, Reflection | undefined>

/** A reflection is made anew whenever its text changes. */
const tslSignatures = new WeakMap<Reflection, TslSignature[]>()

/** What goes with each reflection. Targets with the same text share one, so any may come to serve JavaScript. */
const signatures = new WeakMap<Reflection, JsReflection>()

export const jsReflectionOf = (reflection: Reflection | undefined): JsReflection | undefined =>
  reflection && signatures.get(reflection)

const offsets = new WeakMap<Reflection, Offsets>()

/** Reflects imports as the files stand now. It checks a shader again only if its text differs from last time. */
export class Reflector {
  /** The files that were read, or looked for. */
  readonly paths = new Set<string>()
  /** By the import. */
  private readonly known = new Map<string, Known>()
  private readonly earlier: ReadonlyMap<string, Known>
  private readonly valid: { files: readonly string[]; only?: Language }[] = []
  /** That of the last import, whose targets are asked for in a row. */
  private current: { id: string; linker: ShaderLinker } | undefined

  constructor(
    private readonly settings: SharedSettings,
    last?: Reflector,
  ) {
    this.earlier = last?.known ?? new Map()
  }

  /**
   * With comments, for each of the targets that an import has. Targets with the same text get the same object. Nothing
   * if the import would fail.
   */
  async reflect(shader: string, search: string, languages: readonly Language[]): Promise<Reflection[] | undefined> {
    try {
      const query = parseQuery(search)
      const sources = await this.link(shader, search, query, languages)
      const reflections = this.reflectAll(shader + search, sources, query)
      if (!reflections.every((reflection) => reflection !== undefined)) return undefined
      for (const [i, { files }] of sources.entries())
        this.valid.push(search ? { files } : { files, only: languages[i] })
      return reflections
    } catch (thrown) {
      if (isLinkFailure(thrown) || thrown instanceof QueryError) return undefined
      throw thrown
    }
  }

  /** What `?tsl` exports, for an import that has this reflection. Nothing if it would fail. */
  async tslFunctions(shader: string, search: string, reflection: Reflection): Promise<TslSignature[] | undefined> {
    if (tslSignatures.has(reflection)) return tslSignatures.get(reflection)
    const query = parseQuery(search)
    const shaders = (await this.link(shader, search, query, ['wgsl', 'glsl'])).map((source) => analyze(source))
    const { compileForEngine } = await import('@polyshade/compiler/internal')
    try {
      const options = { ...selectionOfAll(shaders, query, this.settings.overrides), engine: 'tsl' } as const
      tslSignatures.set(reflection, compileForEngine({ wgsl: shaders[0], glsl: shaders[1] }, options).shader.functions)
    } catch (thrown) {
      if (!isLinkFailure(thrown)) throw thrown
    }
    return tslSignatures.get(reflection)
  }

  /** Where the names of an import are declared, for one that has these reflections. The first that has a name counts. */
  async places(
    shader: string,
    search: string,
    languages: readonly Language[],
    of: readonly Reflection[],
  ): Promise<Places> {
    // Only those who ask for declarations pay for this import.
    const { offsetsIn, placesOf } = await import('./places.js')
    // An edit may move a declaration in its file, and leave the linked text and its reflection as they were.
    const sources = await this.link(shader, search, parseQuery(search), languages)
    const all = sources.map((source, index) => {
      const own = offsets.get(of[index]) ?? offsetsIn(source.text)
      offsets.set(of[index], own)
      return placesOf(own, source)
    })
    return (key) => all.map((places) => places(key)).find(Boolean)
  }

  /** The files that went into the valid shaders so far: for this target, or for an import with a query of its own. */
  partsOfValid(language: Language): Set<string> {
    return new Set(this.valid.flatMap(({ files, only = language }) => (only === language ? files : [])))
  }

  private async link(
    path: string,
    search: string,
    query: Query,
    languages: readonly Language[],
  ): Promise<LinkedSource[]> {
    const { root, aliases, resolver } = this.settings
    const id = path + search
    if (this.current?.id !== id)
      this.current = {
        id,
        linker: new ShaderLinker(path, { root, aliases, resolver, ...hostValuesOf(query, this.settings) }),
      }
    const { linker } = this.current
    const sources: LinkedSource[] = []
    try {
      for (const language of languages) sources.push(await linker.linkFor(language))
    } finally {
      for (const read of [...linker.reads.present, ...linker.reads.missing]) this.paths.add(read)
    }
    return sources
  }

  private reflectAll(id: string, sources: readonly LinkedSource[], query: Query): (Reflection | undefined)[] {
    const known: Known = this.known.get(id) ?? new Map()
    this.known.set(id, known)
    const distinct = [...new Set(sources)]
    const earlier = this.earlier.get(id)
    // What a query asks of one variant depends on the others too, so they are remembered together or not at all.
    const memory = [known, earlier].find((texts) => distinct.every(({ text }) => texts?.has(text)))
    for (const { text } of distinct) known.set(text, (memory ?? known).get(text))
    if (!memory) {
      const shaders = distinct.map((source) => analyze(source))
      for (const [index, shader] of shaders.entries()) {
        const selection = selectionOf(shader, queryOfVariant(query, shader, shaders), this.settings.overrides)
        const options = { ...selection, comments: true }
        const reflection = reflect(shader, options)
        signatures.set(reflection, reflectJs(shader, options))
        known.set(distinct[index].text, reflection)
      }
    }
    return sources.map(({ text }) => known.get(text))
  }
}
