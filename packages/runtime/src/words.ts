// A storage buffer is an RGBA32UI texture, whose texels hold its words in order.

import { fail } from './fail.js'
import { type Context, Gl } from './gl.js'

export const enum Row {
  /** The least that WebGL2 promises. Shaders count on it. */
  Texels = 2048,
  Bytes = 16 * Texels,
}

export function rowsOf(gl: Context, size: number): number {
  const most = gl.getParameter(Gl.MAX_TEXTURE_SIZE) * Row.Bytes
  if (size > most) fail(`this browser's limit for a storage is ${most} bytes`)
  return Math.ceil(size / Row.Bytes)
}

/**
 * Runs a transfer from `source`, or into a pack buffer, without the app's settings. Some of those would move or change
 * the words, and one has crashed a browser.
 */
export function transfer(gl: Context, source: WebGLBuffer | null, run: () => void): void {
  const buffer = gl.getParameter(Gl.PIXEL_UNPACK_BUFFER_BINDING)
  const settings = [
    Gl.UNPACK_ROW_LENGTH,
    Gl.UNPACK_SKIP_ROWS,
    Gl.UNPACK_SKIP_PIXELS,
    Gl.PACK_ROW_LENGTH,
    Gl.PACK_SKIP_ROWS,
    Gl.PACK_SKIP_PIXELS,
    Gl.UNPACK_FLIP_Y_WEBGL,
    Gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
  ].map((name) => [name, gl.getParameter(name)])
  for (const [name] of settings) gl.pixelStorei(name, 0)
  gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, source)
  run()
  for (const [name, value] of settings) gl.pixelStorei(name, value)
  gl.bindBuffer(Gl.PIXEL_UNPACK_BUFFER, buffer)
}
