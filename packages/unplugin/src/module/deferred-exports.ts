// Until the bundler has shaken out what an app does not use, each export that is dear to write is a marker:
//
//   const reflection = JSON.parse("__polyshade_5f0c21ab_000000_reflection")
//   const $packer = __polyshade_5f0c21ab_000000(Array, Math, ...)
//   const $$Camera = $packer("__polyshade_5f0c21ab_000000_1")
//
// A marker is one whole token, a name or a string, so it is found however the bundler prints the code around it.
import { randomUUID } from 'node:crypto'
import { PACKING_GLOBALS, type Packable, type PackingCode, packersOf, packingCode } from '@polyshade/codegen'
import type { ExportWriter } from './generate.js'
import { jsonLiteral } from './string-literal.js'

/** What a marker stands for. A table gives the packers of a shader that are left, by their place among those. */
type Deferred =
  | { kind: 'data'; value: object }
  | { kind: 'table'; shader: Packable }
  | { kind: 'packer'; table: string; index: number }

interface Place {
  marker: string
  deferred: Deferred
  start: number
  end: number
}

const QUOTES = new Set('"\'`')

/**
 * Writes only the packers and the reflection that an app uses, as Vite does with its own assets. Writing and parsing
 * them all took as long as checking the shaders.
 */
export class DeferredExports {
  /** Starts every marker. It is random, so that no text of the app's can pass for one. */
  readonly prefix = `__polyshade_${randomUUID().slice(0, 8)}_`
  private readonly keys = new Map<string, string>()
  private readonly markers = new Map<string, Deferred>()

  writerFor(id: string): ExportWriter {
    // Of one length, so that the order of loading leaves no trace in the sizes of modules.
    const key = this.keys.get(id) ?? this.prefix + String(this.keys.size).padStart(6, '0')
    this.keys.set(id, key)
    return {
      data: (name, value) => `/*#__PURE__*/ JSON.parse("${this.mark(`${key}_${name}`, { kind: 'data', value })}")`,
      packers: (shader) => this.markPackers(key, shader),
    }
  }

  /** Replaces the markers of a chunk. Gives nothing if it has none. */
  async expand(chunk: string, sourceMap: boolean): Promise<{ code: string; map: string | null } | undefined> {
    const places = this.placesIn(chunk)
    if (places.length === 0) return undefined
    const { default: MagicString } = await import('magic-string')
    const text = new MagicString(chunk)
    const used = new Map<string, number[]>()

    for (const { deferred, start, end } of places) {
      if (deferred.kind === 'data') text.update(start, end, jsonLiteral(deferred.value))
      else if (deferred.kind === 'packer') {
        const indices = used.get(deferred.table) ?? []
        used.set(deferred.table, indices)
        text.update(start, end, String(indices.push(deferred.index) - 1))
      }
    }
    for (const { marker, deferred, start, end } of places)
      if (deferred.kind === 'table') text.update(start, end, tableOf(deferred.shader, used.get(marker) ?? []))
    return { code: text.toString(), map: sourceMap ? text.generateMap({ hires: 'boundary' }).toString() : null }
  }

  /** The place of a string takes in its quotes. */
  private placesIn(chunk: string): Place[] {
    return Array.from(chunk.matchAll(new RegExp(`${this.prefix}\\w+`, 'g')), ({ 0: marker, index: start }) => {
      const deferred = this.markers.get(marker)
      const end = start + marker.length
      const isString = QUOTES.has(chunk[end]) && chunk[start - 1] === chunk[end]
      if (deferred?.kind === 'table' && !isString) return { marker, deferred, start, end }
      if (deferred && deferred.kind !== 'table' && isString) return { marker, deferred, start: start - 1, end: end + 1 }
      throw new Error(`another plugin has rewritten the code of a shader's module, near ${marker}`)
    })
  }

  private mark(marker: string, deferred: Deferred): string {
    this.markers.set(marker, deferred)
    return marker
  }

  /** The table is handed the globals, so that no name of the app's can hide one. */
  private markPackers(key: string, shader: Packable): PackingCode {
    const table = this.mark(key, { kind: 'table', shader })
    const exports = new Map<string, string>()
    for (const [index, { exportName }] of packersOf(shader).entries())
      exports.set(
        exportName,
        `/*#__PURE__*/ $packer("${this.mark(`${key}_${index}`, { kind: 'packer', table, index })}")`,
      )
    return { functions: `const $packer = /*#__PURE__*/ ${table}(${PACKING_GLOBALS});`, exports }
  }
}

/** An expression for a function of the globals. Its result gives these packers by their place in the list. */
function tableOf(shader: Packable, indices: readonly number[]): string {
  const all = packersOf(shader)
  const packers = indices.map((index) => all[index])
  const { functions, exports } = packingCode(shader, packers)
  const list = packers.map(({ exportName }) => exports.get(exportName))
  return `((${PACKING_GLOBALS}) => {\n${functions}\nconst all = [${list}];\nreturn (i) => all[i];\n})`
}
