import { Buffer, type Framebuffer, luma, Texture } from '@luma.gl/core'
import { CubeGeometry, Model } from '@luma.gl/engine'
import { webgl2Adapter } from '@luma.gl/webgl'
import { webgpuAdapter } from '@luma.gl/webgpu'
import copyShader from './copy.wgsl?luma'
import cubeShader, { App, type LumaBindings, onUpdate } from './cube.wgsl?luma'
import { animate, asked, canvas, size } from './page.js'

async function start(): Promise<void> {
  const pixels = { width: size * devicePixelRatio, height: size * devicePixelRatio }
  const device = await luma.createDevice({
    type: asked.has('webgl') ? 'webgl' : 'best-available',
    adapters: [webgpuAdapter, webgl2Adapter],
    createCanvasContext: { canvas: Object.assign(canvas, pixels), autoResize: false },
    webgl: { antialias: false },
  })

  const app = device.createBuffer({ byteLength: App.size, usage: Buffer.UNIFORM | Buffer.COPY_DST })
  const bindings: LumaBindings = { app }
  const cubeOf = (shader: typeof cubeShader): Model =>
    new Model(device, { ...shader, bindings, geometry: new CubeGeometry(), parameters: { cullMode: 'back' } })
  let cube = cubeOf(cubeShader)

  const picture = device.createTexture({
    ...pixels,
    format: device.preferredColorFormat,
    usage: Texture.RENDER | Texture.SAMPLE,
  })
  const target = device.createFramebuffer({ ...pixels, colorAttachments: [picture] })
  const copy = new Model(device, { ...copyShader, bindings: { picture }, vertexCount: 3 })

  function draw(model: Model, framebuffer: Framebuffer): void {
    const pass = device.beginRenderPass({ framebuffer, clearColor: [0.05, 0.05, 0.1, 1] })
    model.draw(pass)
    pass.end()
  }

  const { redraw } = animate(device.type === 'webgpu' ? 'WebGPU' : 'WebGL2', (seconds) => {
    app.write(App.pack({ tint: [1, 0.8, 0.6], angle: 0.6 + seconds / 2 }))
    const screen = device.getDefaultCanvasContext().getCurrentFramebuffer({ depthStencilFormat: false })
    draw(cube, asked.has('texture') ? target : screen)
    if (asked.has('texture')) draw(copy, screen)
    device.submit()
  })

  onUpdate((next) => {
    cube.destroy()
    cube = cubeOf(next.default)
    redraw()
  })
}

start()
