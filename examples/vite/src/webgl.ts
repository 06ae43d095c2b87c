import { entryPoints, fragment, vertex } from './sunset.wgsl?glsl'
import type { Draw } from './webgpu.js'

export function startWebGl(canvas: HTMLCanvasElement): Draw {
  const gl = canvas.getContext('webgl2')
  if (!gl) throw new Error('This browser has neither WebGPU nor WebGL2.')
  const program = link(gl)
  gl.useProgram(program)

  for (const resource of entryPoints.flatMap(({ resources }) => resources)) {
    if (resource.origin === 'source')
      gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, resource.outputName), resource.binding)
    // GL counts rows from the bottom, so `position` needs the height to count them from the top.
    else if (resource.purpose === 'target-height')
      gl.uniform1f(gl.getUniformLocation(program, resource.outputName), canvas.height)
  }
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer())

  return (scene) => {
    gl.bufferData(gl.UNIFORM_BUFFER, scene, gl.DYNAMIC_DRAW)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }
}

function link(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram()
  const attach = (type: GLenum, source = ''): void => {
    const shader = gl.createShader(type) as WebGLShader
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  attach(gl.VERTEX_SHADER, vertex)
  attach(gl.FRAGMENT_SHADER, fragment)
  gl.linkProgram(program)
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program) ?? '')
  return program
}
