import { type Bindings, createKernel, createProgram, createStorage, type StorageBuffer } from 'polyshade/runtime'
import { createContext, type Gl, inAwkwardState, withLeastLimits } from './contexts.js'
import { FORMATS, fromBase64, type GlslWork, toBase64, type WorkTexture } from './work.js'

const ARRAYS = { UNSIGNED_BYTE: Uint8Array, UNSIGNED_INT: Uint32Array, INT: Int32Array, FLOAT: Float32Array }

let context: Gl | undefined

function createTexture(gl: Gl, { format, size: [width, height, depth], view, data }: WorkTexture): WebGLTexture {
  const [storage, layout, type] = FORMATS[format]
  const target = view === '3d' ? gl.TEXTURE_3D : view ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D
  const texels = new ARRAYS[type](fromBase64(data).buffer)
  const texture = gl.createTexture()
  gl.bindTexture(target, texture)
  if (view) gl.texImage3D(target, 0, gl[storage], width, height, depth, 0, gl[layout], gl[type], texels)
  else gl.texImage2D(target, 0, gl[storage], width, height, 0, gl[layout], gl[type], texels)
  return texture
}

function readTexture(gl: Gl, texture: WebGLTexture, { format, size, view }: WorkTexture): ArrayBuffer {
  const [width, height, depth = 1] = size
  const [, layout, type, channels] = FORMATS[format]
  const texels = new ARRAYS[type](width * height * depth * 4)
  for (let layer = 0; layer < depth; layer++) {
    if (view) gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, texture, 0, layer)
    else gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
    const wide = layout.endsWith('INTEGER') ? gl.RGBA_INTEGER : gl.RGBA
    gl.readPixels(0, 0, width, height, wide, gl[type], texels, layer * width * height * 4)
  }
  return texels.filter((_, i) => i % 4 < channels).buffer
}

export async function runOnWebGl({ buffers, textures = {}, steps }: GlslWork): Promise<Record<string, string>> {
  if (!context || context.isContextLost()) context = withLeastLimits(createContext())
  const gl = context
  const storages = new Map<string, StorageBuffer>()
  const images = new Map(Object.entries(textures).map(([name, spec]) => [name, createTexture(gl, spec)]))
  const framebuffer = gl.createFramebuffer()
  const made: { dispose(): void }[] = []
  const values: Bindings = {}
  try {
    for (const [name, { data, asBytes }] of Object.entries(buffers)) {
      if (!asBytes)
        storages.set(
          name,
          inAwkwardState(gl, () => createStorage(gl, fromBase64(data))),
        )
      values[name] = storages.get(name) ?? fromBase64(data)
    }
    for (const [name, texture] of images) {
      const [width, height, depth] = textures[name].size
      values[name] = { texture, width, height, depth }
    }

    const kernels = new Map<string, ReturnType<typeof createKernel>>()
    for (const { shader, bindings, constants, workgroups = [], draw } of steps) {
      const given = Object.fromEntries(Object.entries(bindings).map(([slot, name]) => [slot, values[name]]))
      if (!draw) {
        const key = JSON.stringify([shader.compute, constants])
        const kernel = kernels.get(key) ?? createKernel(gl, shader, { constants })
        made.push(kernel)
        kernels.set(key, kernel)
        inAwkwardState(gl, () => kernel.dispatch(given, ...workgroups))
        continue
      }
      const program = createProgram(gl, shader)
      const [width, height] = textures[draw.target].size
      made.push(program)
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, images.get(draw.target) ?? null, 0)
      gl.viewport(0, 0, width, height)
      program.use(given)
      const vertices = draw.vertices && storages.get(draw.vertices)
      if (vertices) {
        gl.bindBuffer(gl.ARRAY_BUFFER, vertices.buffer)
        gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0)
        gl.enableVertexAttribArray(0)
      }
      gl.drawArrays(gl.TRIANGLES, 0, draw.count)
      gl.disableVertexAttribArray(0)
    }

    const reads = inAwkwardState(gl, () =>
      [...storages].map(async ([name, each]) => [name, toBase64(await each.read())]),
    )
    const contents = Object.fromEntries(await Promise.all(reads))
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
    for (const [name, texture] of images) contents[name] = toBase64(readTexture(gl, texture, textures[name]))
    const error = gl.getError()
    if (error) throw new Error(`GL error 0x${error.toString(16)}`)
    return contents
  } finally {
    for (const each of [...made, ...storages.values()]) each.dispose()
    for (const texture of images.values()) gl.deleteTexture(texture)
    gl.deleteFramebuffer(framebuffer)
  }
}
