import type { BufferRange, Cell, Cells, TextureLevels } from './bindings.js'
import { fail } from './fail.js'
import type { LinkedStage } from './link.js'
import { createSampler, type SamplerDescriptor } from './samplers.js'

export interface Resources {
  bind(): void
  dispose(): void
}

/** Gives each block a binding point and each texture a unit. They are the context's, so `bind` sets them all. */
export function createResources(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  stages: LinkedStage[],
  cells: Cells,
): Resources {
  const steps = new Map<string, () => void>()
  const buffers: WebGLBuffer[] = []
  const samplers = new Map<string, WebGLSampler>()
  /** 0 where GL does not tell. Asking waits for the driver. */
  const levelCounts = new WeakMap<WebGLTexture, number>()
  let units = 0

  function blockStep(name: string, size: number, cell: Cell): () => void {
    const own = gl.createBuffer()
    const point = buffers.push(own) - 1
    const index = gl.getUniformBlockIndex(program, name)
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, point)
    return () => {
      const bytes = cell.get() as BufferSource
      if (bytes.byteLength !== undefined) {
        gl.bindBuffer(gl.UNIFORM_BUFFER, own)
        gl.bufferData(gl.UNIFORM_BUFFER, Math.max(size, bytes.byteLength), gl.DYNAMIC_DRAW)
        gl.bufferSubData(gl.UNIFORM_BUFFER, 0, bytes)
        cell.value = own
      }
      const { buffer = cell.get(), offset = 0 } = cell.get() as Partial<BufferRange>
      gl.bindBufferRange(gl.UNIFORM_BUFFER, point, buffer, offset, size)
    }
  }

  function samplerFor(given: SamplerDescriptor, levels: number): WebGLSampler {
    if (given instanceof WebGLSampler) return given
    const hasMipmaps = levels ? levels > 1 : !!given.mipmapFilter
    const key = JSON.stringify([given, hasMipmaps])
    if (!samplers.has(key)) samplers.set(key, createSampler(gl, given, hasMipmaps))
    return samplers.get(key) as WebGLSampler
  }

  /** Binds the texture to a unit of its own, and hands the unit and the count of levels on. */
  function textureStep(target: GLenum, cell: Cell, then: (unit: number, levels: number) => void): () => void {
    const unit = units++
    return () => {
      const { texture = cell.get(), levels } = cell.get() as Partial<TextureLevels>
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(target, texture)
      if (!levelCounts.has(texture)) levelCounts.set(texture, gl.getTexParameter(target, gl.TEXTURE_IMMUTABLE_LEVELS))
      then(unit, levels ?? (levelCounts.get(texture) as number))
    }
  }

  for (const { resources, glsl } of stages) {
    for (const resource of resources) {
      const { outputName } = resource
      const source = resource.origin === 'source' ? resource : resource.texture
      const size = glsl.blockSizes[outputName]
      if (!source && !size) continue
      // Both stages declare their names, even for a resource that they share.
      const cell = cells.of(source)
      const sampler = 'sampler' in resource && cells.of(resource.sampler)
      if (steps.has(outputName)) continue
      const location = gl.getUniformLocation(program, outputName)
      steps.set(
        outputName,
        size
          ? blockStep(outputName, size, cell)
          : textureStep(gl[glsl.textureTargets[outputName] as 'TEXTURE_2D'], cell, (unit, levels) => {
              if (source !== resource)
                return gl.uniform1ui(location, levels || fail(`bind '${source?.name}' as { texture, levels }`))
              gl.uniform1i(location, unit)
              // Even a texture that is only loaded needs a sampler whose filters suit every format.
              gl.bindSampler(unit, samplerFor(sampler ? (sampler.get() as SamplerDescriptor) : {}, levels))
            }),
      )
    }
  }

  return {
    bind() {
      for (const step of steps.values()) step()
    },
    dispose() {
      for (const buffer of buffers) gl.deleteBuffer(buffer)
      for (const sampler of samplers.values()) gl.deleteSampler(sampler)
    },
  }
}
