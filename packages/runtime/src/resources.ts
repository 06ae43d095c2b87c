import type { BufferRange, Cell, Cells, TextureLevels } from './bindings.js'
import { fail } from './fail.js'
import { hasSecondLevel, levelsOf } from './levels.js'
import type { LinkedStage } from './link.js'
import { createSampler, type SamplerDescriptor } from './samplers.js'

export interface Resources {
  bind(): void
  unbind(): void
  dispose(): void
}

interface BoundTexture extends TextureLevels {
  unit: number
  target: GLenum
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
  let units = 0

  function blockStep(name: string, size: number, end: number, cell: Cell): () => void {
    const own = gl.createBuffer()
    const point = buffers.push(own) - 1
    const index = gl.getUniformBlockIndex(program, name)
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, point)
    return () => {
      const bytes = cell.get() as BufferSource
      if (bytes.byteLength !== undefined) {
        if (bytes.byteLength < end) fail(`'${cell.name}' needs ${end} bytes, and was given ${bytes.byteLength}`)
        gl.bindBuffer(gl.UNIFORM_BUFFER, own)
        gl.bufferData(gl.UNIFORM_BUFFER, Math.max(size, bytes.byteLength), gl.DYNAMIC_DRAW)
        gl.bufferSubData(gl.UNIFORM_BUFFER, 0, bytes)
        cell.value = own
      }
      const { buffer = cell.get(), offset = 0 } = cell.get() as Partial<BufferRange>
      // `instanceof` would refuse the buffer of another frame's canvas.
      if (buffer?.constructor?.name !== 'WebGLBuffer')
        fail(`'${cell.name}' takes bytes or a WebGLBuffer; pack it first`)
      gl.bindBufferRange(gl.UNIFORM_BUFFER, point, buffer, offset, size)
    }
  }

  function samplerFor(given: SamplerDescriptor, { target, texture, levels }: BoundTexture): WebGLSampler {
    if (given instanceof WebGLSampler) return given
    const hasMipmaps = levels ? levels > 1 : !!given.mipmapFilter && hasSecondLevel(gl, target, texture)
    const key = JSON.stringify([given, hasMipmaps])
    if (!samplers.has(key)) samplers.set(key, createSampler(gl, given, hasMipmaps))
    return samplers.get(key) as WebGLSampler
  }

  /** Binds the texture to a unit of its own, and hands it on. */
  function textureStep(target: GLenum, cell: Cell, then: (bound: BoundTexture) => void): () => void {
    const unit = units++
    return () => {
      const { texture = cell.get(), levels = 0 } = cell.get() as Partial<TextureLevels>
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(target, texture)
      // GL reads black from mipmaps that stop short of one texel, unless it is told where.
      if (levels > 1) gl.texParameteri(target, gl.TEXTURE_MAX_LEVEL, levels - 1)
      then({ unit, target, texture, levels: levels || levelsOf(gl, target, texture) })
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
          ? blockStep(outputName, size, glsl.blockEnds?.[outputName] ?? 0, cell)
          : textureStep(gl[glsl.textureTargets[outputName] as 'TEXTURE_2D'], cell, (bound) => {
              if (source !== resource)
                return gl.uniform1ui(location, bound.levels || fail(`bind '${source?.name}' as { texture, levels }`))
              gl.uniform1i(location, bound.unit)
              // Even a texture that is only loaded needs a sampler whose filters suit every format.
              gl.bindSampler(bound.unit, samplerFor(sampler ? (sampler.get() as SamplerDescriptor) : {}, bound))
            }),
      )
    }
  }

  return {
    bind() {
      for (const step of steps.values()) step()
    },
    unbind() {
      for (let unit = 0; unit < units; unit++) gl.bindSampler(unit, null)
    },
    dispose() {
      for (const buffer of buffers) gl.deleteBuffer(buffer)
      for (const sampler of samplers.values()) gl.deleteSampler(sampler)
    },
  }
}
