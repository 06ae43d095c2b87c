// The behaviour of storages and kernels, checked inside the page. A case throws if it fails.
import { createKernel, createProgram, createStorage, type GlslProgram, type StorageBuffer } from 'polyshade/runtime'
import { expectEqual, expectError } from '../page/expect.js'
import { createContext, type Gl, inAwkwardState, withLeastLimits } from './contexts.js'

const kernelOf = (declarations: string[], body: string, size = '4'): string =>
  `${declarations.map((declaration, i) => `@group(0) @binding(${i}) ${declaration};`).join('\n')}
  @compute @workgroup_size(${size}) fn step(@builtin(global_invocation_id) id: vec3u) { ${body} }`

const DATA = 'var<storage, read_write> data: array<u32>'

export const SOURCES = {
  add: kernelOf([DATA, 'var<storage> amounts: array<vec2u>'], 'data[id.x] += amounts[0].y;'),
  pair: kernelOf([DATA, 'var<storage, read_write> other: array<u32>'], 'data[id.x] = 7; other[id.x] = 8;'),
  shift: kernelOf([DATA, 'var<storage> old: array<u32>'], 'data[id.x] = old[(id.x + 1) % 4];'),
  last: kernelOf([DATA], 'data[arrayLength(&data) - 1 - id.x] = id.x + 1;'),
  lastScattered: kernelOf([DATA], 'if id.x == 0 { data[arrayLength(&data) - 1] = 5; }'),
  image: kernelOf(
    [DATA, 'var image: texture_storage_2d<rgba8unorm, write>', 'var source: texture_2d<f32>'],
    'data[id.x] = 9; textureStore(image, id.xy, textureLoad(source, id.xy, 0) + vec4f(vec4(textureDimensions(image), 0, 0)) / 255);',
  ),
  paint: `@group(0) @binding(0) var<storage> colours: array<u32>;
    @vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4f(f32(i & 1) * 4 - 1, f32(i >> 1) * 4 - 1, 0, 1); }
    @fragment fn paint() -> @location(0) vec4f { return vec4f(vec4(colours[0], colours[99], arrayLength(&colours), 255)) / 255; }`,
}

type Shaders = Record<keyof typeof SOURCES, GlslProgram>

const words = (...values: number[]): Uint32Array<ArrayBuffer> => Uint32Array.from(values)
const wordsIn = async (storage: StorageBuffer): Promise<number[]> => [...new Uint32Array(await storage.read())]

function drawnPixel(gl: Gl): number[] {
  const pixel = new Uint8Array(4)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
  return [...pixel]
}

function createImage(gl: Gl, levels: number): WebGLTexture {
  const texture = gl.createTexture()
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, levels, gl.RGBA8, 8, 4)
  return texture
}

function beginFeedback(gl: Gl): void {
  const program = gl.createProgram()
  for (const stage of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
    const shader = gl.createShader(stage) as WebGLShader
    const body = stage === gl.VERTEX_SHADER ? 'gl_Position = vec4(0);' : ''
    gl.shaderSource(shader, `#version 300 es\nvoid main() { ${body} }`)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.transformFeedbackVaryings(program, ['gl_Position'], gl.INTERLEAVED_ATTRIBS)
  gl.linkProgram(program)
  gl.useProgram(program)
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, gl.createBuffer())
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, 1024, gl.STREAM_COPY)
  gl.beginTransformFeedback(gl.POINTS)
}

const signalled = (gl: Gl, name: string): Promise<unknown> =>
  new Promise((resolve) =>
    gl.canvas.addEventListener(name, (event) => {
      event.preventDefault()
      setTimeout(resolve)
    }),
  )

export const RUNTIME_CASES: Record<string, (gl: Gl, shaders: Shaders) => Promise<void>> = {
  async 'a write changes only its own words, across texels and rows'(gl) {
    const expected = Array.from({ length: 20001 }, (_, i) => i)
    const storage = createStorage(gl, words(...expected))
    for (const [at, count] of [
      [1, 1],
      [3, 6],
      [8190, 5],
      [100, 17000],
      [20000, 1],
      [7, 0],
    ]) {
      const patch = Uint32Array.from({ length: count + 2 }, (_, i) => at * 1000 + i).subarray(1, -1)
      expected.splice(at, count, ...patch)
      inAwkwardState(gl, () => storage.write(patch, at * 4))
    }
    expectEqual([storage.size, await wordsIn(storage)], [80004, expected])
    expectEqual(await wordsIn(createStorage(gl, 8)), [0, 0])
  },

  async 'read gives the contents as of the call'(gl, { add }) {
    const data = createStorage(gl, words(1, 2, 3))
    const kernel = createKernel(gl, add)
    const reads = [wordsIn(data)]
    kernel.dispatch({ data, amounts: words(0, 10) }, 1)
    reads.push(wordsIn(data))
    kernel.dispatch()
    kernel.dispatch({}, 0)
    data.write(words(0), 4)
    reads.push(wordsIn(data))
    data.dispose()
    expectEqual(await Promise.all(reads), [
      [1, 2, 3],
      [11, 12, 13],
      [21, 0, 23],
    ])
  },

  async 'buffer is one object, and up to date'(gl, { add }) {
    const data = createStorage(gl, words(1, 2))
    const first = data.buffer
    const contents = (): number[] => {
      const copy = words(0, 0)
      gl.bindBuffer(
        gl.ARRAY_BUFFER,
        inAwkwardState(gl, () => data.buffer),
      )
      gl.getBufferSubData(gl.ARRAY_BUFFER, 0, copy)
      return [...copy]
    }
    createKernel(gl, add).dispatch({ data, amounts: words(0, 5) })
    expectEqual(contents(), [6, 7])
    data.write(words(9))
    expectEqual([contents(), data.buffer === first], [[9, 7], true])
  },

  async 'a program takes bytes or a storage, and buffer leaves it ready to draw'(gl, { paint, add }) {
    const program = createProgram(gl, paint)
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 1)
    program.use({ colours: words(9, 10, 20, 30).subarray(1) })
    expectEqual(drawnPixel(gl), [10, 30, 3, 255])
    program.use()
    expectEqual(drawnPixel(gl), [10, 30, 3, 255])
    const colours = createStorage(gl, words(1, 2))
    program.use({ colours })
    createKernel(gl, add).dispatch({ data: colours, amounts: words(0, 5) })
    program.use()
    void colours.buffer
    expectEqual(drawnPixel(gl), [6, 7, 2, 255])
    await expectError(() => program.use({ colours: new ArrayBuffer(0) }), /'colours' needs 4 bytes, and was given 0/)
    await expectError(() => program.use({ colours: [1, 2] }), /'colours' takes bytes or a storage/)
  },

  async 'a storage may be read through a second binding, as it was before'(gl, { shift }) {
    const data = createStorage(gl, words(1, 2, 3, 4))
    createKernel(gl, shift).dispatch({ data, old: data })
    expectEqual(await wordsIn(data), [2, 3, 4, 1])
  },

  async 'a dispatch refuses active transform feedback, and runs once that is paused'(gl, { add }) {
    const data = createStorage(gl, words(1, 2))
    const kernel = createKernel(gl, add)
    const dispatch = (): void => kernel.dispatch({ data, amounts: words(0, 5) })
    beginFeedback(gl)
    await expectError(dispatch, /pause or end transform feedback/)
    expectEqual([gl.getError(), await wordsIn(data)], [gl.INVALID_OPERATION, [1, 2]])
    gl.pauseTransformFeedback()
    dispatch()
    expectEqual(await wordsIn(data), [6, 7])
  },

  async 'a dispatch that fails leaves the data and the state'(gl, { add, pair, image, paint }) {
    const data = createStorage(gl, words(1, 2))
    const texture = createImage(gl, 1)
    const whole = { texture, width: 8, height: 4 }
    const source = createImage(gl, 1)
    const disposed = createStorage(gl, 8)
    disposed.dispose()
    const amounts = words(0, 1)
    for (const [shader, bindings, message, count = 1] of [
      [add, { data }, /nothing is bound to 'amounts'/],
      [add, { amounts }, /nothing is bound to 'data'/],
      [add, { data, amounts: words(1) }, /'amounts' needs 8 bytes, and was given 4/],
      [add, { data, amounts: createStorage(gl, 4) }, /'amounts' needs 8 bytes, and was given 4/],
      [add, { data: words(1), amounts }, /writes 'data', so give it a storage/],
      [add, { data, amounts: disposed }, /the storage was disposed/],
      [add, { data, amounts: createStorage(createContext(), 8) }, /another context/],
      [add, { data, amounts }, /cannot dispatch 1.5 by 1 by 1/, 1.5],
      [add, { data, amounts }, /cannot dispatch -1/, -1],
      [add, { data, amounts }, /limit/, 2 ** 30],
      [pair, { data, other: data }, /writes 'data', which cannot be bound to 'other' too/],
      [image, { data, source, image: texture }, /give it \{ texture, width, height \}/],
      [image, { data, source, image: { ...whole, level: 2 } }, /cannot draw into 'image'/],
      [image, { data, source: texture, image: whole }, /writes 'image', which cannot be bound to 'source' too/],
    ] as const) {
      const kernel = createKernel(gl, shader)
      await expectError(() => inAwkwardState(gl, () => kernel.dispatch(bindings, count)), message)
    }
    await expectError(() => createKernel(gl, paint), /compute shader that is imported with \?webgl2/)
    await expectError(() => data.write(words(1, 2), 4), /8 bytes at 4 ends past the storage's 8/)
    await expectError(() => data.write(words(1), 2), /offset must be a multiple of 4/)
    await expectError(() => data.write(words(1), -4), /offset must be a multiple of 4/)
    await expectError(() => data.write(new Uint8Array(3)), /length must be a multiple of 4/)
    await expectError(() => createStorage(gl, new ArrayBuffer(0)), /size must be a multiple of 4 bytes, and not 0/)
    expectEqual(await wordsIn(data), [1, 2])
  },

  async 'a kernel writes one level of a texture'(gl, { image }) {
    const [texture, source] = [createImage(gl, 2), createImage(gl, 1)]
    const bindings = { data: createStorage(gl, 4), source, image: { texture, width: 4, height: 2, level: 1 } }
    createKernel(gl, image).dispatch(bindings, 1, 2)
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer())
    const pixels = [0, 1].map((level) => {
      const pixel = new Uint8Array(4)
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, level)
      gl.readPixels(3, 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
      return [...pixel]
    })
    expectEqual(pixels, [
      [0, 0, 0, 0],
      [4, 2, 0, 0],
    ])
  },

  async "a storage has 64 MiB under WebGL2's least limits, and more where the context allows"(gl, shaders) {
    const most = 64 * 2 ** 20
    const data = createStorage(gl, most + 4)
    createKernel(gl, shaders.last).dispatch({ data })
    createKernel(gl, shaders.lastScattered).dispatch({ data })
    expectEqual([...new Uint32Array(await data.read(), most - 12)], [4, 3, 2, 5])
    data.dispose()
    withLeastLimits(gl)
    createStorage(gl, most).dispose()
    await expectError(() => createStorage(gl, most + 4), /limit for a storage is 67108864 bytes/)
    const colours = new ArrayBuffer(most + 4)
    await expectError(() => createProgram(gl, shaders.paint).use({ colours }), /limit for a storage/)
  },

  async 'a lost context is an error, even once it is restored'(gl, { add }) {
    const data = createStorage(gl, words(1, 2))
    const kernel = createKernel(gl, add)
    const control = gl.getExtension('WEBGL_lose_context') as WEBGL_lose_context
    const pending = expectError(() => data.read(), /context is lost/)
    await null
    const lost = signalled(gl, 'webglcontextlost')
    control.loseContext()
    const calls = [() => data.read(), () => data.write(words(1)), () => data.buffer, () => kernel.dispatch({ data })]
    for (const call of [...calls, () => createStorage(gl, 4), () => createKernel(gl, add)])
      await expectError(call, /context is lost/)
    await Promise.all([pending, lost])
    const restored = signalled(gl, 'webglcontextrestored')
    control.restoreContext()
    await restored
    for (const call of calls) await expectError(call, /context was lost, and the (storage|kernel 'step') with it/)
    data.dispose()
    kernel.dispose()
    const again = createStorage(gl, words(1, 2))
    createKernel(gl, add).dispatch({ data: again, amounts: words(0, 1) })
    expectEqual(await wordsIn(again), [2, 3])
  },
}

export async function runRuntimeCase(name: string, shaders: Shaders): Promise<void> {
  const gl = createContext()
  await RUNTIME_CASES[name](gl, shaders)
  expectEqual(gl.getError(), gl.NO_ERROR)
  gl.getExtension('WEBGL_lose_context')?.loseContext()
}
