// WGSL leaves its overrides to the pipeline. The other targets bake them in.
import wgsl, { type PipelineConstants } from './sunflower.wgsl'
import hlsl from './sunflower.wgsl?override.seeds=600&hlsl'
import msl from './sunflower.wgsl?override.seeds=600&msl'

const SEEDS = 600

for (const [title, code] of Object.entries({ WGSL: wgsl, MSL: msl, HLSL: hlsl })) {
  const details = document.body.appendChild(document.createElement('details'))
  details.appendChild(document.createElement('summary')).textContent = title
  details.appendChild(document.createElement('pre')).textContent = code
}

const status = document.querySelector('#status') as HTMLElement
const canvas = document.querySelector('canvas') as HTMLCanvasElement
const gpu = await (await navigator.gpu?.requestAdapter())?.requestDevice()
if (gpu) draw(gpu)
canvas.hidden = !gpu
status.textContent = gpu ? 'Drawn with WebGPU.' : 'This browser has no WebGPU.'

function draw(device: GPUDevice): void {
  const context = canvas.getContext('webgpu') as GPUCanvasContext
  const format = navigator.gpu.getPreferredCanvasFormat()
  context.configure({ device, format })

  const constants: PipelineConstants = { seeds: SEEDS, aspect: canvas.width / canvas.height }
  const module = device.createShaderModule({ code: wgsl })
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { module, constants },
    fragment: { module, targets: [{ format }] },
    primitive: { topology: 'triangle-strip' },
  })
  const encoder = device.createCommandEncoder()
  const view = context.getCurrentTexture().createView()
  const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }] })
  pass.setPipeline(pipeline)
  pass.draw(4, SEEDS)
  pass.end()
  device.queue.submit([encoder.finish()])
}
