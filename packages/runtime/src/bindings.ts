import type { Resource } from '@polyshade/compiler'
import { fail } from './fail.js'
import type { SamplerDescriptor } from './samplers.js'
import type { StorageBuffer } from './storage.js'

export interface BufferRange {
  buffer: WebGLBuffer
  offset?: number
}

/** For a texture made by `texImage2D`, whose count of levels GL does not tell. Giving it also saves asking GL. */
export interface TextureLevels {
  texture: WebGLTexture
  levels: number
}

/** What a kernel writes with `textureStore`. The sizes are those of the level. */
export interface StorageTexture {
  texture: WebGLTexture
  width: number
  height: number
  /** Of a 3D texture, or the layers of an array. */
  depth?: number
  level?: number
}

/** A buffer may be given as its bytes, and a sampler as WebGPU's descriptor. */
export type Binding =
  | BufferSource
  | WebGLBuffer
  | BufferRange
  | StorageBuffer
  | WebGLTexture
  | TextureLevels
  | StorageTexture
  | WebGLSampler
  | SamplerDescriptor

/** By WGSL name, or by `'group:binding'`. */
export type Bindings = Record<string, Binding | undefined>

/** What one `@group` and `@binding` holds. */
export interface Cell {
  name: string
  get(): Binding
  value?: Binding
}

/** With no resource, it gives the cell of the `var<immediate>` data. */
export type CellOf = (resource?: Resource) => Cell

export function createCells(): [cellOf: CellOf, assign: (bindings: Bindings) => void] {
  /** Two files may give one name to two bindings, and such a name leads to neither. */
  const cells = new Map<string, Cell | null>()
  return [
    (resource) => {
      const key = resource ? `${resource.group}:${resource.binding}` : '@immediates'
      const name = resource?.name ?? key
      const cell: Cell = cells.get(key) ?? {
        name,
        get: () =>
          cell.value ??
          fail(cells.get(name) ? `nothing is bound to '${name}'` : `'${name}' is ambiguous; bind '${key}'`),
      }
      cells.set(key, cell).set(name, cells.has(name) && cells.get(name) !== cell ? null : cell)
      return cell
    },
    (bindings) => {
      for (const [name, cell] of cells) if (cell && Object.hasOwn(bindings, name)) cell.value = bindings[name]
    },
  ]
}
