// What a kernel's outputs are drawn into. No draw may sample its own target, so the kernel reads each output as it was
// before the dispatch: a storage is drawn into a spare texture, and a storage texture that is read is copied.

import type { GlslKernelOutput } from '@polyshade/compiler'
import type { Cell, StorageTexture } from './bindings.js'
import { fail } from './fail.js'
import { type Context, Gl } from './gl.js'
import { createTexture, type StorageState, type Stored } from './storage.js'

export interface Surface extends StorageTexture {
  /** Set if it has layers. */
  depth?: number
  storage?: StorageState
}

/** Makes it the only target of the bound framebuffer, for the time of `run`. */
export function drawingInto(gl: Context, surface: Surface, location: number, layer: number, run: () => void): void {
  const point = Gl.COLOR_ATTACHMENT0 + location
  const { texture, level = 0, depth } = surface
  if (depth) gl.framebufferTextureLayer(Gl.FRAMEBUFFER, point, texture, level, layer)
  else gl.framebufferTexture2D(Gl.FRAMEBUFFER, point, Gl.TEXTURE_2D, texture, level)
  gl.drawBuffers([...Array(location).fill(Gl.NONE), point])
  try {
    run()
  } finally {
    gl.framebufferTexture2D(Gl.FRAMEBUFFER, point, Gl.TEXTURE_2D, null, 0)
  }
}

/** Into the texture that is bound to `target`. */
function copy(gl: Context, source: Surface, target: GLenum): void {
  const { width, height, depth } = source
  for (let layer = 0; layer < (depth ?? 1); layer++)
    drawingInto(gl, source, 0, layer, () =>
      depth
        ? gl.copyTexSubImage3D(target, 0, 0, 0, layer, 0, 0, width, height)
        : gl.copyTexSubImage2D(target, 0, 0, 0, 0, 0, width, height),
    )
}

/** With `keepsContents`, the spare starts as a copy. */
export function storageSurface(gl: Context, cell: Cell, keepsContents: boolean): Surface {
  const given = cell.get() as Partial<Stored>
  const storage =
    given.stateIn?.(gl) ?? fail(`the kernel writes '${cell.name}', so give it a storage from createStorage`)
  const { width, height, spares } = storage
  if (!spares[0] && height > gl.getParameter(Gl.MAX_VIEWPORT_DIMS)[1])
    fail(`'${cell.name}' is past this browser's limit for a storage that a kernel writes`)
  spares[0] ??= createTexture(gl, Gl.RGBA32UI, width, height)
  gl.bindTexture(Gl.TEXTURE_2D, spares[0])
  if (keepsContents) copy(gl, storage, Gl.TEXTURE_2D)
  return { texture: spares[0], width, height, storage }
}

type TextureOutput = NonNullable<GlslKernelOutput['texture']>

export function textureSurface(gl: Context, cell: Cell, { target, format }: TextureOutput): Surface {
  const { texture, width, height, depth, level } = cell.get() as StorageTexture
  const isLayered = target !== 'TEXTURE_2D'
  if (!texture || ![width, height, isLayered ? depth : 1].every((side = 0) => side > 0 && Number.isInteger(side)))
    fail(`the kernel writes '${cell.name}', so give it { texture, width, height${isLayered ? ', depth' : ''} }`)
  const surface = { texture, width, height, level, depth: isLayered ? depth : undefined }
  drawingInto(gl, surface, 0, (surface.depth ?? 1) - 1, () => {
    if (gl.checkFramebufferStatus(Gl.FRAMEBUFFER) !== Gl.FRAMEBUFFER_COMPLETE)
      fail(`WebGL2 cannot draw into '${cell.name}'; give it a ${target} of ${format} that has this level`)
  })
  return surface
}

export function snapshotOf(gl: Context, surface: Surface, output: TextureOutput): WebGLTexture {
  const { width, height, depth } = surface
  const target = gl[output.target as 'TEXTURE_2D']
  const format = gl[output.format as 'RGBA8']
  const texture = depth ? gl.createTexture() : createTexture(gl, format, width, height)
  gl.bindTexture(target, texture)
  if (depth) gl.texStorage3D(target, 1, format, width, height, depth)
  copy(gl, surface, target)
  return texture
}
