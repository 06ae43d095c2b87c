import { createProgram } from 'polyshade/runtime'
import sunset from './sunset.wgsl?glsl'
import type { Draw } from './webgpu.js'

export function startWebGl(canvas: HTMLCanvasElement): Draw {
  const gl = canvas.getContext('webgl2')
  if (!gl) throw new Error('This browser has neither WebGPU nor WebGL2.')
  const program = createProgram(gl, sunset)

  return (scene) => {
    program.use({ scene })
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }
}
