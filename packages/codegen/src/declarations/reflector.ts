import { analyze, type Reflection, reflect, ShaderError } from '@polyshade/compiler/wgsl'
import { linkFile, type Resolver } from '@polyshade/files'
import { conditionsOf, type OverrideValue, parseQuery, QueryError, selectionOf } from '@polyshade/options'

/** What holds for every import. */
export interface SharedSettings {
  root: string
  resolver?: Resolver
  conditions?: Record<string, boolean>
  overrides?: Record<string, OverrideValue>
}

interface Known {
  text: string
  files: readonly string[]
  reflection: Reflection | undefined
}

/** Reflects imports as the files stand now. It checks a shader again only if its text differs from last time. */
export class Reflector {
  /** The files that were read, or looked for. */
  readonly paths = new Set<string>()
  private readonly known = new Map<string, Known>()
  private readonly earlier: ReadonlyMap<string, Known>

  constructor(
    private readonly settings: SharedSettings,
    last?: Reflector,
  ) {
    this.earlier = last?.known ?? new Map()
  }

  /** With comments. Nothing if the import would fail. */
  async reflect(shader: string, search = ''): Promise<Reflection | undefined> {
    const id = shader + search
    if (!this.known.has(id))
      await this.learn(shader, search).catch((thrown: unknown) => {
        if (!(thrown instanceof ShaderError || thrown instanceof QueryError)) throw thrown
      })
    return this.known.get(id)?.reflection
  }

  /** The files that went into the valid shaders so far. */
  partsOfValid(): Set<string> {
    return new Set([...this.known.values()].flatMap(({ files, reflection }) => (reflection ? files : [])))
  }

  private async learn(path: string, search: string): Promise<void> {
    const { root, resolver, conditions, overrides } = this.settings
    const query = parseQuery(search)
    const linking = await linkFile(path, {
      root,
      resolver,
      conditions: conditionsOf(query, conditions),
    })
    for (const read of linking ? [...linking.reads.present, ...linking.reads.missing] : []) this.paths.add(read)
    if (!linking || 'error' in linking) return

    const { text, files } = linking.source
    const earlier = this.earlier.get(path + search)
    const known = { text, files, reflection: earlier?.text === text ? earlier.reflection : undefined }
    this.known.set(path + search, known)
    if (earlier?.text === text) return
    const shader = analyze(linking.source)
    known.reflection = reflect(shader, { ...selectionOf(shader, query, overrides), comments: true })
  }
}
