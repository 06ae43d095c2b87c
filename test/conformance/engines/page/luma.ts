import { Buffer, luma as lumaGl, Texture } from '@luma.gl/core'
import { Model } from '@luma.gl/engine'
import { webgl2Adapter } from '@luma.gl/webgl'
import { webgpuAdapter } from '@luma.gl/webgpu'
import { expectPicture, onceEach, pictureOf, TEXEL_BYTES, texelAt, turnedOver } from './pictures.js'

const SIZE = 16

const deviceFor = onceEach((type) => {
  const canvas = new OffscreenCanvas(SIZE, SIZE)
  return lumaGl.createDevice({
    type,
    adapters: [webgl2Adapter, webgpuAdapter],
    createCanvasContext: { canvas, autoResize: false },
  })
})

function modelOf(device, { luma, App, Fog }, formats) {
  const uniforms = (bytes) =>
    device.createBuffer({ data: new Uint8Array(bytes), usage: Buffer.UNIFORM | Buffer.COPY_DST })
  // Depth runs from -0.5 on the left to 0.5 on the right.
  const corners = new Float32Array([-1, -1, -0.5, 3, -1, 1.5, -1, 3, -0.5])
  return new Model(device, {
    ...luma,
    ...formats,
    bufferLayout: [{ name: 'corner', format: 'float32x3' }],
    attributes: { corner: device.createBuffer({ data: corners, usage: Buffer.VERTEX | Buffer.COPY_DST }) },
    vertexCount: 3,
    bindings: {
      app: uniforms(App.pack({ turn: [1, 0, 0, -1], tint: [1, 0.5, 0], half: 0.5 })),
      fog: uniforms(Fog.pack({ colour: [0, 0, 0.25] })),
      image: device.createTexture({ data: TEXEL_BYTES, width: 2, height: 2, sampler: { magFilter: 'nearest' } }),
    },
  })
}

function draw(device, model, framebuffer) {
  const pass = device.beginRenderPass({ framebuffer, clearColor: [0, 0, 0, 1] })
  if (!model.draw(pass)) throw new Error('luma.gl did not draw')
  pass.end()
  device.submit()
}

async function drawIntoTexture(device, shaders) {
  const usage = Texture.RENDER | Texture.COPY_SRC
  const texture = device.createTexture({ width: 64, height: SIZE, format: 'rgba8unorm', usage })
  const framebuffer = device.createFramebuffer({ width: 64, height: SIZE, colorAttachments: [texture] })
  draw(device, modelOf(device, shaders, { colorAttachmentFormats: ['rgba8unorm'] }), framebuffer)
  const buffer = device.createBuffer({ byteLength: 64 * SIZE * 4, usage: Buffer.COPY_DST | Buffer.MAP_READ })
  texture.readBuffer({}, buffer)
  return { width: 64, height: SIZE, pixels: await buffer.readAsync() }
}

/** What lies before the near plane is clipped. */
const expected =
  ({ width, height }) =>
  (x, y) => {
    const [r, g] = texelAt(x / width, y / height)
    return x < width / 2 ? [0, 0, 0] : [r, g * 0.5, x / width - 0.25]
  }

export async function luma(shaders) {
  for (const type of ['webgl', 'webgpu']) {
    const device = await deviceFor(type)
    const context = device.getDefaultCanvasContext()
    draw(device, modelOf(device, shaders), context.getCurrentFramebuffer({ depthStencilFormat: false }))
    const canvas = pictureOf(context.canvas)
    expectPicture(`${type}, canvas`, canvas, expected(canvas))
    const texture = await drawIntoTexture(device, shaders)
    expectPicture(`${type}, texture`, type === 'webgl' ? turnedOver(texture) : texture, expected(texture))
  }
}
