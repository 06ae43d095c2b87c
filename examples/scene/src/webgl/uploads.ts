import type { Stream } from '../world/mesh.js'
import type { Level } from '../world/stone.js'

/** Feeds the attributes, which stand at their `@location`s. All of this scene's are floats. */
export function uploadStream(gl: WebGL2RenderingContext, { bytes, layout }: Stream): void {
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())
  gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STATIC_DRAW)
  for (const { shaderLocation, format, offset } of layout.attributes) {
    const [, components = 1] = format.split('x')
    gl.enableVertexAttribArray(shaderLocation)
    gl.vertexAttribPointer(shaderLocation, Number(components), gl.FLOAT, false, layout.arrayStride, offset)
    gl.vertexAttribDivisor(shaderLocation, layout.stepMode === 'instance' ? 1 : 0)
  }
}

export function uploadTexture(gl: WebGL2RenderingContext, levels: Level[]): WebGLTexture {
  const texture = gl.createTexture()
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, levels.length, gl.RGBA8, levels[0].size, levels[0].size)
  for (const [level, { size, pixels }] of levels.entries())
    gl.texSubImage2D(gl.TEXTURE_2D, level, 0, 0, size, size, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
  return texture
}
