import type { Resource } from '@polyshade/compiler'
import { fail } from './fail.js'
import type { SamplerDescriptor } from './samplers.js'

export interface BufferRange {
  buffer: WebGLBuffer
  offset?: number
}

/** For a texture made by `texImage2D`, whose count of levels GL does not tell. Giving it also saves asking GL. */
export interface TextureLevels {
  texture: WebGLTexture
  levels: number
}

/** A buffer may be given as its bytes, and a sampler as WebGPU's descriptor. */
export type Binding =
  BufferSource | WebGLBuffer | BufferRange | WebGLTexture | TextureLevels | WebGLSampler | SamplerDescriptor

/** By WGSL name, or by `'group:binding'`. */
export type Bindings = Record<string, Binding | undefined>

/** What one `@group` and `@binding` holds. */
export interface Cell {
  name: string
  get(): Binding
  value?: Binding
}

export interface Cells {
  /** With no resource, the cell of the `var<immediate>` data. */
  of(resource?: Resource): Cell
  assign(bindings: Bindings): void
}

export function createCells(): Cells {
  /** Two files may give one name to two bindings, and such a name leads to neither. */
  const cells = new Map<string, Cell | null>()
  return {
    of(resource) {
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
    assign(bindings) {
      for (const [name, cell] of cells) if (cell && Object.hasOwn(bindings, name)) cell.value = bindings[name]
    },
  }
}
