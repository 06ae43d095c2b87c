import { createProgram } from 'polyshade/runtime'
import sunset from './sunset.wgsl?glsl'
import type { Draw } from './webgpu.js'

/** Gives nothing in a browser without WebGL2. */
export function startWebGl(canvas: HTMLCanvasElement): Draw | undefined {
  const gl = canvas.getContext('webgl2')
  if (!gl) return undefined
  const program = createProgram(gl, sunset)

  return (scene) => {
    program.use({ scene })
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }
}
