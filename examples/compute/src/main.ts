import { followPointer, followWindow, frameBytes } from './frame.js'
import { PARTICLE_COUNT } from './particles.js'
import { Frame } from './shaders/simulate.wgsl'
import { startWebGl2 } from './webgl2.js'
import { startWebGpu } from './webgpu/start.js'

/** A longer step would throw particles off the attractor. */
const LONGEST_STEP = 1 / 15

function animate(render: () => void): void {
  followWindow(canvas)
  followPointer(canvas)
  let last = 0
  requestAnimationFrame(function frame(now: number): void {
    Frame.write({ elapsed: Math.min((now - last) / 1000, LONGEST_STEP) }, frameBytes)
    last = now
    render()
    requestAnimationFrame(frame)
  })
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const status = document.querySelector('#status') as HTMLElement
// `?webgl` in the page's address passes over WebGPU.
const onWebGpu = location.search.includes('webgl') ? undefined : await startWebGpu(canvas)
const render = onWebGpu ?? startWebGl2(canvas)
if (render) animate(render)
canvas.hidden = !render
status.textContent = render
  ? `${PARTICLE_COUNT.toLocaleString('en')} particles, computed with ${onWebGpu ? 'WebGPU' : 'WebGL2'}. Stir them with the pointer.`
  : 'This browser has neither WebGPU nor WebGL2.'
