import { randomUUID } from 'node:crypto'
import { PACKING_GLOBALS, type Packable, type PackingCode, packersOf, packingCode } from '@polyshade/codegen'
import type { ExportWriter } from '../../module/generate.js'
import { jsonLiteral } from '../../module/string-literal.js'

/**
 * Writes only the packers and the reflection that an app uses, once the bundler has shaken out the rest. Until then
 * each is a marker, as Vite's own assets are. Writing and parsing them all took as long as checking the shaders.
 */
export class DeferredExports {
  /** Starts every marker. It is random, so that no text of the app's can pass for one. */
  readonly prefix = `__polyshade_${randomUUID().slice(0, 8)}_`
  private readonly keys = new Map<string, string>()
  private readonly shaders = new Map<string, Packable>()
  private readonly data = new Map<string, object>()

  writerFor(id: string): ExportWriter {
    // Of one length, so that the order of loading leaves no trace in the sizes of modules.
    const key = this.keys.get(id) ?? this.prefix + String(this.keys.size).padStart(6, '0')
    this.keys.set(id, key)
    return {
      data: (name, value) => this.markData(`${key}=${name}`, value),
      packers: (shader) => this.markPackers(key, shader),
    }
  }

  /** Each marker has a line to itself, and no line is added, so the chunk's source map still holds. */
  expand(chunk: string): string {
    const used = new Map<string, number[]>()
    return chunk
      .replace(new RegExp(`(${this.prefix}\\d+):(\\d+)`, 'g'), (_, key: string, packer: string) => {
        const indices = used.get(key) ?? []
        used.set(key, indices)
        return String(indices.push(Number(packer)) - 1)
      })
      .replace(new RegExp(`(${this.prefix}\\d+)\\([^)]*\\)`, 'g'), (_, key: string) =>
        tableOf(this.shaders.get(key) as Packable, used.get(key) ?? []),
      )
      .replace(new RegExp(`["'\`](${this.prefix}\\d+=\\w+)["'\`]`, 'g'), (_, marker: string) =>
        jsonLiteral(this.data.get(marker)),
      )
  }

  private markData(marker: string, value: object): string {
    this.data.set(marker, value)
    return `/*#__PURE__*/ JSON.parse("${marker}")`
  }

  /** It mentions the globals, so that the bundler renames what would hide them. */
  private markPackers(key: string, shader: Packable): PackingCode {
    this.shaders.set(key, shader)
    const exports = new Map<string, string>()
    for (const { exportName } of packersOf(shader))
      exports.set(exportName, `/*#__PURE__*/ $packer("${key}:${exports.size}")`)
    return { functions: `const $packer = /*#__PURE__*/ ${key}(${PACKING_GLOBALS});`, exports }
  }
}

/** An expression for a function that gives these packers by their place in the list. */
function tableOf(shader: Packable, indices: readonly number[]): string {
  const all = packersOf(shader)
  const packers = indices.map((index) => all[index])
  const { functions, exports } = packingCode(shader, packers)
  const list = packers.map(({ exportName }) => exports.get(exportName))
  return `(() => { ${functions} const all = [${list}]; return (i) => all[i]; })()`.replaceAll('\n', ' ')
}
