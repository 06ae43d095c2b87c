import type { Texture } from '../resources.js'

type Gl = WebGL2RenderingContext

interface Format {
  sized: GLenum
  format: GLenum
  type: GLenum
  View: new (bytes: ArrayBuffer) => ArrayBufferView<ArrayBuffer>
}

/** Those that the preview samples, and those that WebGL2 always reads back as they are. */
function formatOf(gl: Gl, name: GPUTextureFormat): Format {
  const formats: Partial<Record<GPUTextureFormat, [GLenum, GLenum, GLenum, Format['View']]>> = {
    rgba8unorm: [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array],
    rgba8uint: [gl.RGBA8UI, gl.RGBA_INTEGER, gl.UNSIGNED_BYTE, Uint8Array],
    rgba8sint: [gl.RGBA8I, gl.RGBA_INTEGER, gl.BYTE, Int8Array],
    depth16unorm: [gl.DEPTH_COMPONENT16, gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, Uint16Array],
  }
  const found = formats[name]
  if (!found) throw new Error(`The preview has no ${name} texture on WebGL2.`)
  const [sized, format, type, View] = found
  return { sized, format, type, View }
}

export function uploadTexture(gl: Gl, texture: WebGLTexture, described: Texture, bytes: ArrayBuffer): void {
  const { view, width, height, layers } = described
  const { sized, format, type, View } = formatOf(gl, described.format)
  if (view === '2d-array' || view === '3d') {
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
