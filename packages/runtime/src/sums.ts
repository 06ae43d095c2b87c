// `atomicAdd`. Points blend the four bytes of each amount into a float texture, and a second draw adds those sums to the
// words of the storage.

import type { GlslKernel } from '@polyshade/compiler'
import { type Context, Gl } from './gl.js'
import { link } from './link.js'
import { createTexture, type StorageState } from './storage.js'
import { drawingInto } from './surfaces.js'

/** A float holds the sum of this many bytes exactly. */
export const MOST_BLENDED = 65536

/** The last two that WebGL2 promises, clear of the kernel's own. */
const UNITS = { words: 30, sums: 31 }

export interface Adder {
  /** `draw` draws the points of one lane, from a fragment output at `location`. */
  add(storage: StorageState, location: number, lane: number, draw: () => void): void
  handle: WebGLProgram
}

export function createAdder(gl: Context, kernel: WebGLProgram, folding: NonNullable<GlslKernel['folding']>): Adder {
  const source = { ...folding, entryPoints: [] }
  const [handle] = link(gl, source, source, () => [])
  const [words, sums, lanes] = ['words', 'sums', 'lane'].map((name) => gl.getUniformLocation(handle, name))

  const bind = (location: WebGLUniformLocation | null, unit: number, texture: WebGLTexture): void => {
    gl.activeTexture(Gl.TEXTURE0 + unit)
    gl.bindTexture(Gl.TEXTURE_2D, texture)
    gl.bindSampler(unit, null)
    gl.uniform1i(location, unit)
  }

  return {
    handle,
    add({ width, height, spares }, location, lane, draw) {
      gl.activeTexture(Gl.TEXTURE0 + UNITS.sums)
      const before = spares[0]
      const after = spares[1] ?? createTexture(gl, Gl.RGBA32UI, width, height)
      const blended = spares[2] ?? createTexture(gl, Gl.RGBA32F, width, height)
      spares.splice(0, 3, after, before, blended)
      drawingInto(gl, { texture: blended, width, height }, location, 0, () => {
        gl.clearBufferfv(Gl.COLOR, location, [0, 0, 0, 0])
        gl.enable(Gl.BLEND)
        draw()
        gl.disable(Gl.BLEND)
      })
      gl.useProgram(handle)
      bind(words, UNITS.words, before)
      bind(sums, UNITS.sums, blended)
      gl.uniform1i(lanes, lane)
      drawingInto(gl, { texture: after, width, height }, 0, 0, () => gl.drawArrays(Gl.TRIANGLES, 0, 3))
      gl.useProgram(kernel)
    },
  }
}
