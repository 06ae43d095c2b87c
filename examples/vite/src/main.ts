import { shaders } from './shaders.js'
import { Scene } from './sunset.wgsl'
import { startWebGl } from './webgl.js'
import { type Draw, startWebGpu } from './webgpu.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const status = document.querySelector('#status') as HTMLElement

for (const [title, code = ''] of Object.entries(shaders)) {
  const details = document.body.appendChild(document.createElement('details'))
  details.appendChild(document.createElement('summary')).textContent = title
  details.appendChild(document.createElement('pre')).textContent = code
}

// Add ?webgl to the address to see the fallback.
const drawWithWebGpu = location.search === '?webgl' ? undefined : await startWebGpu(canvas)
const draw = drawWithWebGpu ?? startWebGl(canvas)
if (draw) animate(draw)
canvas.hidden = !draw
status.textContent = draw
  ? `Drawn with ${drawWithWebGpu ? 'WebGPU' : 'WebGL2'}.`
  : 'This browser offers neither WebGPU nor WebGL2.'

function animate(draw: Draw): void {
  requestAnimationFrame((milliseconds) => {
    // Every target reads buffers in WGSL's layout, so both renderers take the same bytes.
    draw(Scene.pack({ size: [canvas.width, canvas.height], time: milliseconds / 1000 }))
    animate(draw)
  })
}
