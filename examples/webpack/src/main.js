import { createProgram } from 'polyshade/runtime'
// The plugin's `target` makes a plain import GLSL.
import julia, { seed } from './julia.wgsl'
import hlsl from './julia.wgsl?hlsl'
import msl from './julia.wgsl?msl'

const shaders = { 'GLSL vertex': julia.vertex, 'GLSL fragment': julia.fragment, MSL: msl, HLSL: hlsl }
for (const [title, code = ''] of Object.entries(shaders)) {
  const details = document.body.appendChild(document.createElement('details'))
  details.appendChild(document.createElement('summary')).textContent = title
  details.appendChild(document.createElement('pre')).textContent = code
}

const status = /** @type {HTMLElement} */ (document.querySelector('#status'))
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'))
const gl = canvas.getContext('webgl2')
if (gl) start(gl)
canvas.hidden = !gl
status.textContent = gl ? 'Drawn with WebGL2. Move the pointer over it.' : 'This browser has no WebGL2.'

/** @param {WebGL2RenderingContext} gl */
function start(gl) {
  const program = createProgram(gl, julia)

  /** @type {(x: number, y: number) => void} */
  const draw = (x, y) => {
    program.use({ seed: seed.pack([x, y]) })
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }

  draw(-0.8, 0.156)
  canvas.addEventListener('pointermove', ({ offsetX, offsetY }) =>
    draw((offsetX / canvas.clientWidth) * 2 - 1.5, 1 - (offsetY / canvas.clientHeight) * 2),
  )
}
