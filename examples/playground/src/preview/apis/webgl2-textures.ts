import type { Texture } from '../resources.js'
import { rowBytes } from '../texels.js'

type Gl = WebGL2RenderingContext

interface Format {
  sized: GLenum
  format: GLenum
  type: GLenum
  View: new (bytes: ArrayBuffer) => ArrayBufferView<ArrayBuffer>
  /** Whether WebGL2 promises to read it back as it is. */
  isReadable?: true
}

function formatOf(gl: Gl, { format: name, isWritten }: Texture): Format {
  const { RGBA, RGBA_INTEGER } = gl
  const formats: Partial<Record<GPUTextureFormat, Format>> = {
    rgba8unorm: { sized: gl.RGBA8, format: RGBA, type: gl.UNSIGNED_BYTE, View: Uint8Array, isReadable: true },
    rgba32float: { sized: gl.RGBA32F, format: RGBA, type: gl.FLOAT, View: Float32Array, isReadable: true },
    rgba8uint: { sized: gl.RGBA8UI, format: RGBA_INTEGER, type: gl.UNSIGNED_BYTE, View: Uint8Array },
    rgba8sint: { sized: gl.RGBA8I, format: RGBA_INTEGER, type: gl.BYTE, View: Int8Array },
    depth16unorm: {
      sized: gl.DEPTH_COMPONENT16,
      format: gl.DEPTH_COMPONENT,
      type: gl.UNSIGNED_SHORT,
      View: Uint16Array,
    },
  }
  const found = formats[name]
  if (!found || (isWritten && !found.isReadable)) throw new Error(`The preview has no such ${name} texture on WebGL2.`)
  return found
}

const isLayered = ({ view }: Texture): boolean => view === '2d-array' || view === '3d'

export function uploadTexture(gl: Gl, texture: WebGLTexture, described: Texture, bytes: ArrayBuffer): void {
  const { view, width, height, layers } = described
  const { sized, format, type, View } = formatOf(gl, described)
  if (isLayered(described)) {
    const target = view === '3d' ? gl.TEXTURE_3D : gl.TEXTURE_2D_ARRAY
    gl.bindTexture(target, texture)
    gl.texImage3D(target, 0, sized, width, height, layers, 0, format, type, new View(bytes))
    return
  }
  gl.bindTexture(view === 'cube' ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D, texture)
  const size = bytes.byteLength / layers
  for (let face = 0; face < layers; face++) {
    const target = view === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : gl.TEXTURE_2D
    const texels = new View(bytes.slice(face * size, (face + 1) * size))
    gl.texImage2D(target, 0, sized, width, height, 0, format, type, texels)
  }
}

/** Its first layer. */
export function readTexture(gl: Gl, texture: WebGLTexture | null, described: Texture): ArrayBuffer {
  const { width, height } = described
  const { format, type, View } = formatOf(gl, described)
  const bytes = new ArrayBuffer(rowBytes(described) * height)
  const framebuffer = gl.createFramebuffer()
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
  if (isLayered(described)) gl.framebufferTextureLayer(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, texture, 0, 0)
  else gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  gl.readPixels(0, 0, width, height, format, type, new View(bytes))
  gl.deleteFramebuffer(framebuffer)
  return bytes
}
