// The plugin's `target` makes a plain import GLSL.
import { entryPoints, fragment, vertex } from './julia.wgsl'
import hlsl from './julia.wgsl?hlsl'
import msl from './julia.wgsl?msl'

for (const [title, code] of Object.entries({
  'GLSL vertex': vertex,
  'GLSL fragment': fragment,
  MSL: msl,
  HLSL: hlsl,
})) {
  const details = document.body.appendChild(document.createElement('details'))
  details.appendChild(document.createElement('summary')).textContent = title
  details.appendChild(document.createElement('pre')).textContent = code
}

const canvas = document.querySelector('canvas')
const gl = canvas.getContext('webgl2')
const program = gl.createProgram()
attach(gl.VERTEX_SHADER, vertex)
attach(gl.FRAGMENT_SHADER, fragment)
gl.linkProgram(program)
if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program))
gl.useProgram(program)

const seed = entryPoints.flatMap(({ resources }) => resources).find(({ name }) => name === 'seed')
gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, seed.outputName), 0)
gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer())

draw(-0.8, 0.156)
canvas.addEventListener('pointermove', ({ offsetX, offsetY }) =>
  draw((offsetX / canvas.clientWidth) * 2 - 1.5, 1 - (offsetY / canvas.clientHeight) * 2),
)
document.querySelector('#status').textContent = 'Drawn with WebGL2. Move the pointer over it.'

/** @type {(type: GLenum, source: string) => void} */
function attach(type, source) {
  const shader = gl.createShader(type)
  gl.shaderSource(shader, source)
  gl.compileShader(shader)
  gl.attachShader(program, shader)
}

/** @type {(x: number, y: number) => void} */
function draw(x, y) {
  gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array([x, y, 0, 0]), gl.DYNAMIC_DRAW)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
}
