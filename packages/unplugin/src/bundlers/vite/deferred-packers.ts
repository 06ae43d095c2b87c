import { PACKING_GLOBALS, type Packable, type PackingCode, packersOf, packingCode } from '@polyshade/common'

const TABLE = /__POLYSHADE_PACKERS_(\d+)__\([^)]*\)/g
const PACKER = /__POLYSHADE_PACKER_(\d+)_(\d+)__/g

/**
 * Writes only the packers that an app uses, once the bundler has shaken out the rest. Until then each is a marker,
 * as Vite's own assets are. Writing and parsing them all took as long as checking the shaders.
 */
export class DeferredPackers {
  static readonly MARKER = '__POLYSHADE_PACKER'

  private readonly indices = new Map<string, number>()
  private readonly shaders: Packable[] = []

  /** Stands in for `packingCode`. It mentions the globals, so that the bundler renames what would hide them. */
  markers(id: string, { structs, bindings }: Packable): PackingCode {
    const index = this.indices.get(id) ?? this.indices.size
    this.indices.set(id, index)
    this.shaders[index] = { structs, bindings }
    const exports = new Map<string, string>()
    for (const { exportName } of packersOf(this.shaders[index]))
      exports.set(exportName, `/*#__PURE__*/ $packer("__POLYSHADE_PACKER_${index}_${exports.size}__")`)
    return { functions: `const $packer = /*#__PURE__*/ __POLYSHADE_PACKERS_${index}__(${PACKING_GLOBALS});`, exports }
  }

  /** Each marker has a line to itself, and no line is added, so the chunk's source map still holds. */
  expand(chunk: string): string {
    const used = this.shaders.map((): number[] => [])
    return chunk
      .replace(PACKER, (_, shader: string, packer: string) => String(used[+shader].push(+packer) - 1))
      .replace(TABLE, (_, shader: string) => {
        const all = packersOf(this.shaders[+shader])
        const packers = used[+shader].map((index) => all[index])
        const { functions, exports } = packingCode(this.shaders[+shader], packers)
        const table = `[${packers.map(({ exportName }) => exports.get(exportName))}]`
        return `(() => { ${functions} const all = ${table}; return (i) => all[i]; })()`.replaceAll('\n', ' ')
      })
  }
}
