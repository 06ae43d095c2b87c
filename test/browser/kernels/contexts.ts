// Contexts that are as hard on the runtime as a phone and a careless app together.

export type Gl = WebGL2RenderingContext

export const createContext = (): Gl => document.createElement('canvas').getContext('webgl2') as Gl

/** Reports only what WebGL2 guarantees, and throws at a call that asks for more. */
export function withLeastLimits(gl: Gl): Gl {
  const limits = new Map<GLenum, unknown>([
    [gl.MAX_TEXTURE_SIZE, 2048],
    [gl.MAX_VIEWPORT_DIMS, new Int32Array([2048, 2048])],
    [gl.MAX_TEXTURE_IMAGE_UNITS, 16],
    [gl.MAX_VERTEX_TEXTURE_IMAGE_UNITS, 16],
    [gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS, 32],
    [gl.MAX_DRAW_BUFFERS, 4],
    [gl.MAX_COLOR_ATTACHMENTS, 4],
  ])
  const { getParameter } = gl
  gl.getParameter = (name) => limits.get(name) ?? getParameter.call(gl, name)
  const exceeds: Record<string, (...args: never[]) => boolean> = {
    texStorage2D: (...args: number[]) => Math.max(args[3], args[4]) > 2048,
    texImage2D: (...args: number[]) => Math.max(args[3], args[4]) > 2048,
    viewport: (...args: number[]) => Math.max(...args) > 2048,
    activeTexture: (unit: number) => unit >= gl.TEXTURE0 + 32,
    drawBuffers: (buffers: number[]) => buffers.length > 4,
    bindBufferRange: (...args: number[]) => args[1] >= 24,
    shaderSource: (_: unknown, text: string) =>
      (text.match(/uniform highp \w*sampler/g)?.length ?? 0) > 16 || (text.match(/\bflat out\b/g)?.length ?? 0) > 15,
    // An unsigned texture need read back as nothing else.
    readPixels: (...args: number[]) => args[4] === gl.RED_INTEGER,
  }
  for (const [name, isTooMuch] of Object.entries(exceeds)) {
    const call = Reflect.get(gl, name)
    Reflect.set(gl, name, (...args: never[]) => {
      if (isTooMuch(...args)) throw new Error(`${name} went past WebGL2's guaranteed limits`)
      return call.apply(gl, args)
    })
  }
  return gl
}

// biome-ignore format: a row for each kind
const DRAWING_STATE = [
  'DRAW_FRAMEBUFFER_BINDING', 'READ_FRAMEBUFFER_BINDING', 'VERTEX_ARRAY_BINDING', 'ARRAY_BUFFER_BINDING', 'VIEWPORT', 'ACTIVE_TEXTURE',
  'BLEND', 'CULL_FACE', 'DEPTH_TEST', 'DITHER', 'RASTERIZER_DISCARD', 'SCISSOR_TEST', 'COLOR_WRITEMASK', 'FRONT_FACE',
  'BLEND_EQUATION_RGB', 'BLEND_SRC_RGB', 'BLEND_DST_ALPHA', 'COLOR_CLEAR_VALUE',
  'PIXEL_PACK_BUFFER_BINDING', 'PIXEL_UNPACK_BUFFER_BINDING', 'UNPACK_FLIP_Y_WEBGL', 'UNPACK_PREMULTIPLY_ALPHA_WEBGL',
  'UNPACK_ROW_LENGTH', 'UNPACK_SKIP_ROWS', 'UNPACK_SKIP_PIXELS', 'PACK_ROW_LENGTH', 'PACK_SKIP_ROWS', 'PACK_SKIP_PIXELS',
] as const

const stateOf = (gl: Gl): unknown[] =>
  DRAWING_STATE.map((name) => {
    const value = gl.getParameter(gl[name])
    return value?.length ? String(value) : value
  })

/** Runs in a state under which nothing could be drawn or uploaded rightly, and throws unless that state is left. */
export function inAwkwardState<Result>(gl: Gl, run: () => Result): Result {
  const [framebuffer, vertexArray, buffer] = [gl.createFramebuffer(), gl.createVertexArray(), gl.createBuffer()]
  const set = (isOn: boolean): void => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, isOn ? framebuffer : null)
    gl.bindVertexArray(isOn ? vertexArray : null)
    for (const target of [gl.PIXEL_PACK_BUFFER, gl.PIXEL_UNPACK_BUFFER]) gl.bindBuffer(target, isOn ? buffer : null)
    for (const name of [gl.BLEND, gl.CULL_FACE, gl.DEPTH_TEST, gl.RASTERIZER_DISCARD, gl.SCISSOR_TEST])
      gl[isOn ? 'enable' : 'disable'](name)
    for (const name of DRAWING_STATE) if (/^(UN)?PACK_/.test(name)) gl.pixelStorei(gl[name], Number(isOn))
    gl.colorMask(!isOn, true, !isOn, !isOn)
  }
  set(true)
  gl.enableVertexAttribArray(0)
  gl.viewport(1, 2, 3, 4)
  gl.scissor(0, 0, 0, 0)
  gl.cullFace(gl.FRONT_AND_BACK)
  gl.blendEquation(gl.FUNC_REVERSE_SUBTRACT)
  gl.blendFunc(gl.ZERO, gl.SRC_ALPHA)
  gl.activeTexture(gl.TEXTURE5)
  const before = stateOf(gl)
  const requireState = (): void => {
    const changed = stateOf(gl).flatMap((value, i) => (value === before[i] ? [] : DRAWING_STATE[i]))
    set(false)
    gl.deleteFramebuffer(framebuffer)
    gl.deleteVertexArray(vertexArray)
    gl.deleteBuffer(buffer)
    if (changed.length > 0) throw new Error(`the app's state changed: ${changed}`)
  }
  try {
    return run()
  } finally {
    requireState()
  }
}
