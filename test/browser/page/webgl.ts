// The shaders, their bindings and their orientation go through the runtime; the rest is any host's work.
import { type Binding, createProgram } from 'polyshade/runtime'
import {
  type BindingSpec,
  type GlslShaders,
  HEIGHT,
  type PassSpec,
  type Picture,
  type Scene,
  sizeOf,
  type TextureSpec,
  WIDTH,
} from '../scene.js'

type Gl = WebGL2RenderingContext

export function createContext(): Gl {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
  return canvas.getContext('webgl2', { antialias: false, premultipliedAlpha: false, depth: false }) as Gl
}

function createTexture(gl: Gl, spec: TextureSpec): WebGLTexture {
  const { view = '2d', levels = [] } = spec
  const [storage, format] = {
    rgba8unorm: [gl.RGBA8, gl.RGBA],
    rgba8uint: [gl.RGBA8UI, gl.RGBA_INTEGER],
    depth32float: [gl.DEPTH_COMPONENT32F, gl.DEPTH_COMPONENT],
  }[spec.format]
  const target = {
    '1d': gl.TEXTURE_2D,
    '2d': gl.TEXTURE_2D,
    '2d-array': gl.TEXTURE_2D_ARRAY,
    '3d': gl.TEXTURE_3D,
    cube: gl.TEXTURE_CUBE_MAP,
  }[view]
  const isDeep = view === '3d' || view === '2d-array'
  const texture = gl.createTexture()
  gl.bindTexture(target, texture)
  const size = sizeOf(spec)
  if (isDeep) gl.texStorage3D(target, levels.length || 1, storage, ...size)
  else gl.texStorage2D(target, levels.length || 1, storage, size[0], size[1])

  for (const [level, numbers] of levels.entries()) {
    const [width, height, layers] = sizeOf(spec, level)
    const bytes = new Uint8Array(numbers)
    if (isDeep) gl.texSubImage3D(target, level, 0, 0, 0, width, height, layers, format, gl.UNSIGNED_BYTE, bytes)
    else
      for (let face = 0; face < layers; face++) {
        const image = view === 'cube' ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + face : target
        gl.texSubImage2D(image, level, 0, 0, width, height, format, gl.UNSIGNED_BYTE, bytes, 4 * width * height * face)
      }
  }
  gl.bindTexture(target, null)
  return texture
}

function createBuffer(gl: Gl, target: GLenum, data: BufferSource): WebGLBuffer {
  const buffer = gl.createBuffer()
  gl.bindBuffer(target, buffer)
  gl.bufferData(target, data, gl.STATIC_DRAW)
  return buffer
}

function bindTarget(
  gl: Gl,
  { colours = [], depth, depthLayer }: PassSpec,
  textures: Record<string, WebGLTexture>,
): void {
  if (colours.length === 0 && !depth) return gl.bindFramebuffer(gl.FRAMEBUFFER, null)
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer())
  const attach = (point: GLenum, name: string): GLenum => {
    gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, textures[name], 0)
    return point
  }
  gl.drawBuffers(colours.map((name, i) => attach(gl.COLOR_ATTACHMENT0 + i, name)))
  if (depth && depthLayer !== undefined)
    gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, textures[depth], 0, depthLayer)
  else if (depth) attach(gl.DEPTH_ATTACHMENT, depth)
}

function drawPass(gl: Gl, pass: PassSpec & GlslShaders, textures: Record<string, WebGLTexture>): void {
  const { indices = [0, 1, 2], instances = 1, bindings = {} } = pass
  const bindingOf = (spec: BindingSpec): Binding => {
    if (typeof spec === 'string') return textures[spec]
    if (!('words' in spec)) return spec
    const words = new Uint32Array(spec.words)
    return spec.offset ? { buffer: createBuffer(gl, gl.UNIFORM_BUFFER, words), offset: spec.offset } : words
  }
  const program = createProgram(gl, pass.vertex, pass.fragment)
  bindTarget(gl, pass, textures)
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
  gl.depthRange(...(pass.depthRange ?? [0, 1]))
  gl[pass.depth ? 'enable' : 'disable'](gl.DEPTH_TEST)
  gl[pass.cullBack ? 'enable' : 'disable'](gl.CULL_FACE)

  gl.bindVertexArray(gl.createVertexArray())
  createBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(indices))
  if (pass.perInstance) {
    createBuffer(gl, gl.ARRAY_BUFFER, new Float32Array(pass.perInstance))
    gl.enableVertexAttribArray(0)
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 8, 8 * (pass.options?.firstInstance ?? 0))
    gl.vertexAttribDivisor(0, 1)
  }
  program.use(Object.fromEntries(Object.entries(bindings).map(([name, spec]) => [name, bindingOf(spec)])), pass.options)
  gl.drawElementsInstanced(pass.points ? gl.POINTS : gl.TRIANGLES, indices.length, gl.UNSIGNED_INT, 0, instances)
  program.dispose()
}

/** `skipped` names a method of the context that does nothing, to break the host's set-up. */
export function drawWebGl({ textures: specs = {}, passes, shown }: Scene<GlslShaders>, skipped?: string): Picture {
  const gl = createContext()
  if (skipped) Object.assign(gl, { [skipped]: () => {} })
  try {
    const textures = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, createTexture(gl, spec)]))
    for (const pass of passes) drawPass(gl, pass, textures)

    bindTarget(gl, { colours: shown ? [shown] : [] }, textures)
    const bytes = new Uint8Array(4 * WIDTH * HEIGHT)
    gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes)
    const error = gl.getError()
    if (error) return { error: `GL error 0x${error.toString(16)}` }
    const rows = Array.from({ length: HEIGHT }, (_, y) => [...bytes.subarray(4 * WIDTH * y, 4 * WIDTH * (y + 1))])
    // A canvas shows its last row at the top, and so does a framebuffer that is meant to be copied to one.
    const isUpright = !shown || passes.at(-1)?.options?.flipped === false
    return { pixels: (isUpright ? rows.reverse() : rows).flat() }
  } catch (error) {
    return { error: String(error) }
  } finally {
    gl.getExtension('WEBGL_lose_context')?.loseContext()
  }
}

let compiler: Gl

/** WebGL2's log for each shader that it rejects. Only the extensions that our report names are on. */
export function compileWebGl(shaders: { code: string; stage: string; extensions: string[] }[]): (string | undefined)[] {
  return shaders.map(({ code, stage, extensions }) => {
    const gl = extensions.length > 0 ? createContext() : (compiler ??= createContext())
    const missing = extensions.find((name) => !gl.getExtension(name))
    const shader = gl.createShader(stage === 'vertex' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader
    gl.shaderSource(shader, code)
    gl.compileShader(shader)
    const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS) ? undefined : gl.getShaderInfoLog(shader) || 'no log'
    gl.deleteShader(shader)
    if (gl !== compiler) gl.getExtension('WEBGL_lose_context')?.loseContext()
    return missing ? `the browser has no extension ${missing}` : log
  })
}
