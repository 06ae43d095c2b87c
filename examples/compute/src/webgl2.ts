import { createKernel, createProgram, createStorage } from 'polyshade/runtime'
import { frameBytes, NIGHT } from './frame.js'
import { createParticles, PARTICLE_COUNT } from './particles.js'
import * as advance from './shaders/simulate.wgsl?entry=advance&webgl2'
import scatter from './shaders/simulate.wgsl?entry=scatter&webgl2'
import * as streaks from './shaders/streaks.wgsl?webgl2'

/** Gives a function that moves the particles by one frame and draws them, if the browser has WebGL2. */
export function startWebGl2(canvas: HTMLCanvasElement): (() => void) | undefined {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false })
  if (!gl) return undefined
  const particles = createStorage(gl, createParticles())
  const workgroups = Math.ceil(PARTICLE_COUNT / advance.reflection.entryPoints[0].workgroupSize[0])
  createKernel(gl, scatter).dispatch({ particles }, workgroups)

  let kernel = createKernel(gl, advance.default)
  let program = createProgram(gl, streaks.default)
  advance.onUpdate((next, { structsChanged }) => {
    if (structsChanged) location.reload()
    else kernel = createKernel(gl, next.default)
  })
  streaks.onUpdate((next, { structsChanged }) => {
    if (structsChanged) location.reload()
    else program = createProgram(gl, next.default)
  })

  // Every member of a particle is one float, or three.
  const { arrayStride, attributes } = streaks.Particle.vertexBuffer
  gl.bindBuffer(gl.ARRAY_BUFFER, particles.buffer)
  for (const { shaderLocation, format, offset } of attributes) {
    gl.enableVertexAttribArray(shaderLocation)
    gl.vertexAttribPointer(shaderLocation, format === 'float32' ? 1 : 3, gl.FLOAT, false, arrayStride, offset)
    gl.vertexAttribDivisor(shaderLocation, 1)
  }
  // Light adds up, but ever more slowly as it nears white.
  gl.enable(gl.BLEND)
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR)

  return () => {
    kernel.dispatch({ particles, frame: frameBytes }, workgroups)
    // Reading `buffer` brings the vertices up to date, on the GPU.
    gl.bindBuffer(gl.ARRAY_BUFFER, particles.buffer)
    gl.viewport(0, 0, canvas.width, canvas.height)
    gl.clearBufferfv(gl.COLOR, 0, NIGHT)
    program.use({ frame: frameBytes })
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, PARTICLE_COUNT)
  }
}
