import type { Binding, BufferRange, Cell, CellOf, TextureLevels } from './bindings.js'
import { fail } from './fail.js'
import { Gl } from './gl.js'
import { hasSecondLevel, levelsOf } from './levels.js'
import type { LinkedStage } from './link.js'
import { createSampler, type SamplerDescriptor } from './samplers.js'
import type { Stored } from './storage.js'
import { Row, rowsOf, transfer } from './words.js'

export type Resources = [bind: () => void, unbind: () => void, dispose: () => void]

function requireBytes(cell: Cell, needed: number, given: number): void {
  if (given < needed) fail(`'${cell.name}' needs ${needed} bytes, and was given ${given}`)
}

/** Gives each block a binding point and each texture a unit. They are the context's, so `bind` sets them all. */
export function createResources(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  stages: LinkedStage[],
  cellOf: CellOf,
): Resources {
  const steps = new Map<string, () => void>()
  const samplers = new Map<string, WebGLSampler>()
  const deletions: (() => void)[] = []
  let points = 0
  let units = 0

  /** Gives the function that puts bytes into a buffer of the program's own, of at least `size`. */
  const uploader = (): ((bytes: BufferSource, size: number) => WebGLBuffer) => {
    const buffer = gl.createBuffer()
    deletions.push(() => gl.deleteBuffer(buffer))
    return (bytes, size) => {
      gl.bindBuffer(Gl.UNIFORM_BUFFER, buffer)
      gl.bufferData(Gl.UNIFORM_BUFFER, Math.max(size, bytes.byteLength), Gl.DYNAMIC_DRAW)
      gl.bufferSubData(Gl.UNIFORM_BUFFER, 0, bytes)
      return buffer
    }
  }

  const blockStep = (name: string, end: number, cell: Cell, size: number): (() => void) => {
    const upload = uploader()
    const point = points++
    const index = gl.getUniformBlockIndex(program, name)
    if (index !== Gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, point)
    return () => {
      const bytes = cell.get() as BufferSource
      if (bytes.byteLength !== undefined) {
        requireBytes(cell, end, bytes.byteLength)
        cell.value = upload(bytes, size)
      }
      const { buffer = cell.get(), offset = 0 } = cell.get() as Partial<BufferRange>
      // `instanceof` would refuse the buffer of another frame's canvas.
      if (buffer?.constructor?.name !== 'WebGLBuffer')
        fail(`'${cell.name}' takes bytes or a WebGLBuffer; pack it first`)
      gl.bindBufferRange(Gl.UNIFORM_BUFFER, point, buffer, offset, size)
    }
  }

  /** Gives a storage's texture, or one of the program's own that holds the bytes given. */
  const storageTexture = (name: string, end: number, cell: Cell): (() => Binding) => {
    const upload = uploader()
    const location = gl.getUniformLocation(program, `wgsl_size_${name}`)
    const texture = gl.createTexture()
    deletions.push(() => gl.deleteTexture(texture))
    return () => {
      const bytes = cell.get() as BufferSource
      if (bytes.byteLength !== undefined) {
        const size = bytes.byteLength
        const rows = rowsOf(gl, size)
        gl.bindTexture(Gl.TEXTURE_2D, texture)
        transfer(gl, upload(bytes, rows * Row.Bytes), () =>
          gl.texImage2D(Gl.TEXTURE_2D, 0, Gl.RGBA32UI, Row.Texels, rows, 0, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, 0),
        )
        cell.value = { stateIn: () => ({ texture, levels: 1, size }) }
      }
      const state =
        (cell.get() as Partial<Stored>).stateIn?.(gl) ?? fail(`'${cell.name}' takes bytes or a storage; pack it first`)
      requireBytes(cell, end, state.size)
      gl.uniform1ui(location, state.size)
      return state
    }
  }

  for (const { resources, glsl } of stages)
    for (const resource of resources) {
      const name = resource.outputName
      const source = resource.origin === 'source' ? resource : resource.texture
      const size = glsl.blockSizes[name]
      if (!source && !size) continue
      // Both stages declare their names, even for a resource that they share.
      const cell = cellOf(source)
      const sampler = 'sampler' in resource && cellOf(resource.sampler)
      const end = glsl.blockEnds?.[name] ?? 0

      const textureStep = (): (() => void) => {
        const unit = units++
        const location = gl.getUniformLocation(program, name)
        const target = gl[glsl.textureTargets[name] as 'TEXTURE_2D']
        const get = end ? storageTexture(name, end, cell) : cell.get
        return () => {
          gl.activeTexture(Gl.TEXTURE0 + unit)
          const { texture = get(), levels = 0 } = get() as Partial<TextureLevels>
          gl.bindTexture(target, texture)
          // GL reads black from mipmaps that stop short of one texel, unless it is told where.
          if (levels > 1) gl.texParameteri(target, Gl.TEXTURE_MAX_LEVEL, levels - 1)
          const count = levels || levelsOf(gl, target, texture)
          if (source !== resource)
            return gl.uniform1ui(location, count || fail(`bind '${cell.name}' as { texture, levels }`))
          gl.uniform1i(location, unit)
          // Even a texture that is only loaded needs a sampler whose filters suit every format.
          const given: SamplerDescriptor = sampler ? (sampler.get() as SamplerDescriptor) : {}
          const hasMipmaps = count ? count > 1 : given.mipmapFilter && hasSecondLevel(gl, target, texture)
          if (given instanceof WebGLSampler) return gl.bindSampler(unit, given)
          const key = JSON.stringify([given, hasMipmaps])
          if (!samplers.has(key)) samplers.set(key, createSampler(gl, given, hasMipmaps))
          gl.bindSampler(unit, samplers.get(key) as WebGLSampler)
        }
      }
      if (!steps.has(name)) steps.set(name, size ? blockStep(name, end, cell, size) : textureStep())
    }

  return [
    () => {
      for (const [, step] of steps) step()
    },
    () => {
      for (let unit = 0; unit < units; unit++) gl.bindSampler(unit, null)
    },
    () => {
      for (const [, sampler] of samplers) gl.deleteSampler(sampler)
      for (const deletion of deletions) deletion()
    },
  ]
}
