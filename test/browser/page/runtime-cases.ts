// The runtime's own behaviour, checked inside the page. A case throws if it fails.
import { createProgram, type GlslProgram, type ProgramOptions, pickVariant } from 'polyshade/runtime'
import { cover, painting, resources } from '../cases/parts.js'
import { glslProgram } from '../render-case.js'
import { expectEqual, expectError } from './expect.js'
import { createContext } from './webgl.js'

type Gl = WebGL2RenderingContext

/** Runs with one property of a browser object replaced. */
async function faking<Result>(
  owner: object,
  name: string,
  value: unknown,
  run: () => Result | Promise<Result>,
): Promise<Result> {
  const own = Object.getOwnPropertyDescriptor(owner, name)
  Object.defineProperty(owner, name, { value, configurable: true })
  try {
    return await run()
  } finally {
    if (own) Object.defineProperty(owner, name, own)
    else Reflect.deleteProperty(owner, name)
  }
}

function drawnPixel(gl: Gl): number[] {
  const pixel = new Uint8Array(4)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
  expectEqual(gl.getError(), gl.NO_ERROR)
  return [...pixel]
}

const TINT = resources('var<uniform> tint: vec4f')
const tinted = (): GlslProgram => glslProgram(painting('return tint;', TINT))
const red = new Float32Array([1, 0, 0, 1])
const green = new Float32Array([0, 1, 0, 1])

const sampling = (kind = '2d', at = 'uv'): GlslProgram =>
  glslProgram(
    painting(
      `return textureSampleLevel(image, soft, ${at}, 1);`,
      resources(`var image: texture_${kind}<f32>`, 'var soft: sampler'),
    ),
  )
const soft = { minFilter: 'linear', mipmapFilter: 'linear' } as const
const grey = (value: number): Uint8Array => new Uint8Array(256).fill(value)

const FLAT = `struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat) n: u32 }
  @vertex fn place() -> Out { return Out(); }
  @fragment fn paint(in: Out) -> @location(0) vec4f { return vec4f(f32(in.n)); }`

const DUAL_SOURCE = `enable dual_source_blending; ${cover()}
  struct Out { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f }
  @fragment fn paint() -> Out { return Out(); }`

const TUNABLE = `override depth = 0.5; override idle = 1u;
  @id(4) override level: u32; override half = level / 2; override gain = 1.0; override shift = 0; override on = true;`

const tunable = (options = {}): GlslProgram =>
  glslProgram(
    painting(
      'return vec4f(f32(level), f32(half), gain * 100 + f32(shift), select(1.0, 2.0, on)) / 255;',
      TUNABLE,
      cover('depth'),
    ),
    { keepOverrides: true, ...options },
  )

const never = (): Promise<never> => Promise.reject(new Error('the wrong variant was loaded'))

export const RUNTIME_CASES: Record<string, (gl: Gl) => unknown> = {
  'programs remember their own bindings'(gl) {
    const [first, second] = [createProgram(gl, tinted()), createProgram(gl, tinted())]
    first.use({ tint: red, other: green })
    second.use({ tint: green.buffer })
    expectEqual(drawnPixel(gl), [0, 255, 0, 255])
    first.use()
    expectEqual(drawnPixel(gl), [255, 0, 0, 255])
    first.use({ tint: green })
    expectEqual(drawnPixel(gl), [0, 255, 0, 255])
  },

  'kept overrides take their values by name or by id, and else their defaults'(gl) {
    const drawn = (constants: ProgramOptions['constants'], shader = tunable()): number[] => {
      gl.clear(gl.COLOR_BUFFER_BIT)
      createProgram(gl, shader, { constants }).use()
      return drawnPixel(gl)
    }
    expectEqual(drawn({ level: 8, gain: undefined }), [8, 4, 100, 2])
    expectEqual(drawn({ 4: 9.9, half: 0, gain: 2, shift: -3, on: false, idle: 5 }), [9, 0, 197, 1])
    expectEqual(drawn({ level: true, gain: 1e-7, shift: 7, on: 0.5 }, tunable({ minify: true })), [1, 0, 7, 2])
    expectEqual(drawn({ level: 2 ** 32 - 1, gain: 3.4e38 / 100, shift: -(2 ** 31) }), [255, 255, 255, 2])
    // The vertex stage gets them too: this depth is clipped.
    expectEqual(drawn({ level: 8, depth: 2 }), [0, 0, 0, 0])
  },

  'each stage of two files gets its own overrides'(gl) {
    const vertex = glslProgram(`override near: f32; ${cover('near')}`, { keepOverrides: true })
    createProgram(gl, vertex, tunable(), { constants: { near: 0, level: 6 } }).use()
    expectEqual(drawnPixel(gl), [6, 3, 100, 2])
  },

  async 'an override that is unknown, missing or out of range is named'(gl) {
    const refuses = (constants: Record<string, unknown>, message: RegExp, shader = tunable()) =>
      expectError(() => createProgram(gl, shader, { constants } as ProgramOptions), message)
    await refuses({ level: 1, gian: 2 }, /'gian' is no override that the import keeps/)
    await refuses({ level: 1 }, /'level' is no override that the import keeps with \?keep-overrides/, tinted())
    await refuses({}, /'level' needs a value/)
    for (const level of [-1, 2 ** 32, Number.NaN, '1']) await refuses({ level }, /'level' is u32, and cannot be/)
    await refuses({ level: 1, shift: 2 ** 31 }, /'shift' is i32, and cannot be 2147483648/)
    await refuses({ level: 1, gain: 1e39 }, /'gain' is f32, and cannot be 1e\+39/)
  },

  "values do not move the lines of a driver's error"(gl) {
    const { fragment = '', ...rest } = tunable()
    const line = fragment.split('\n').findIndex((text) => text.includes('255')) + 1
    const spoilt = { ...rest, fragment: fragment.replace('255', 'wrong') }
    const place = new RegExp(`fragment shader, line ${line}:`)
    return expectError(() => createProgram(gl, spoilt, { constants: { level: 1, gain: 2 } }), place)
  },

  'a missing binding is named': (gl) =>
    expectError(() => createProgram(gl, tinted()).use({ tnit: red }), /nothing is bound to 'tint'/),

  'a name that two files give to two bindings is refused'(gl) {
    const vertex = glslProgram(`@group(1) @binding(2) var<uniform> tint: f32; ${cover('tint')}`)
    return expectError(() => createProgram(gl, vertex, tinted()).use({ tint: red }), /'tint' is ambiguous; bind '1:2'/)
  },

  async 'a texture from texImage2D needs its levels given only to count them'(gl) {
    const image = gl.createTexture()
    gl.bindTexture(gl.TEXTURE_2D, image)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 2, 2, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(16).fill(7))
    const reading = (colour: string): GlslProgram =>
      glslProgram(painting(`return ${colour};`, resources('var image: texture_2d<f32>', 'var soft: sampler')))
    createProgram(gl, reading('textureSample(image, soft, uv)')).use({ image, soft: { minFilter: 'linear' } })
    expectEqual(drawnPixel(gl), [7, 7, 7, 7])

    const counting = createProgram(gl, reading('vec4f(f32(textureNumLevels(image)) / 255)'))
    await expectError(() => counting.use({ image }), /bind 'image' as \{ texture, levels \}/)
    counting.use({ image: { texture: image, levels: 2 } })
    expectEqual(drawnPixel(gl), [2, 2, 2, 2])
  },

  async 'what is not packed, or ends too soon, is refused'(gl) {
    const declarations = `struct Light { power: f32, tint: vec3f } ${resources('var<uniform> light: Light')}`
    const program = createProgram(gl, glslProgram(painting('return vec4f(light.tint, light.power);', declarations)))
    for (const light of [{ power: 1 }, [1, 0, 0, 0], 1, { buffer: red }, { buffer: null }, gl.createTexture()])
      await expectError(() => program.use({ light: light as object }), /'light' takes bytes or a WebGLBuffer/)
    const floats = new Float32Array([1, 0, 0, 0, 0, 1, 0])
    await expectError(() => program.use({ light: floats.subarray(0, 6) }), /'light' needs 28 bytes, and was given 24/)
    program.use({ light: floats })
    expectEqual(drawnPixel(gl), [0, 255, 0, 255])
  },

  'a mipmap filter reads the levels that a texture of any shape has now'(gl) {
    const faces = [0, 1, 2, 3, 4, 5].map((face) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + face)
    // No framebuffer can draw into this format.
    const format = gl.LUMINANCE_ALPHA
    for (const [target, program] of [
      [gl.TEXTURE_2D, sampling()],
      [gl.TEXTURE_CUBE_MAP, sampling('cube', 'vec3f(1)')],
      [gl.TEXTURE_3D, sampling('3d', 'vec3f(0.5)')],
      [gl.TEXTURE_2D_ARRAY, sampling('2d_array', 'uv, 0')],
    ] as const) {
      const image = gl.createTexture()
      const { use } = createProgram(gl, program)
      gl.bindTexture(target, image)
      for (const [level, size] of [2, 1].entries()) {
        const value = 7 + level
        const rest = [0, format, gl.UNSIGNED_BYTE, grey(value)] as const
        if (target === gl.TEXTURE_3D || target === gl.TEXTURE_2D_ARRAY)
          gl.texImage3D(target, level, format, size, size, 1, ...rest)
        else
          for (const face of target === gl.TEXTURE_2D ? [target] : faces)
            gl.texImage2D(face, level, format, size, size, ...rest)
        use({ image, soft })
        expectEqual(drawnPixel(gl), [value, value, value, value])
      }
    }
  },

  "given levels may stop short of one texel, and looking for levels leaves the app's framebuffer"(gl) {
    const texture = gl.createTexture()
    const { use } = createProgram(gl, sampling())
    gl.bindTexture(gl.TEXTURE_2D, texture)
    for (const [level, size] of [8, 4].entries())
      gl.texImage2D(gl.TEXTURE_2D, level, gl.RGBA, size, size, 0, gl.RGBA, gl.UNSIGNED_BYTE, grey(level))
    use({ image: { texture, levels: 2 }, soft })
    expectEqual(drawnPixel(gl), [1, 1, 1, 1])

    const framebuffer = gl.createFramebuffer()
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
    use({ image: texture })
    expectEqual(gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) === framebuffer, true)
  },

  'a texture that gets its storage after its first use has its levels counted'(gl) {
    const image = gl.createTexture()
    const { use } = createProgram(gl, sampling())
    use({ image, soft: {} })
    gl.texStorage2D(gl.TEXTURE_2D, 2, gl.RGBA8, 2, 2)
    gl.texSubImage2D(gl.TEXTURE_2D, 1, 0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, grey(9))
    use()
    expectEqual(drawnPixel(gl), [9, 9, 9, 9])
  },

  "unbind takes off the program's samplers, and no others"(gl) {
    const program = createProgram(gl, sampling())
    const bound = (): boolean[] =>
      [gl.TEXTURE0, gl.TEXTURE1].map((unit) => {
        gl.activeTexture(unit)
        return gl.getParameter(gl.SAMPLER_BINDING) !== null
      })
    gl.bindSampler(1, gl.createSampler())
    program.use({ image: gl.createTexture(), soft })
    program.unbind()
    expectEqual(bound(), [false, true])
    program.use()
    expectEqual(bound(), [true, true])
  },

  async 'a lost context is not blamed on the shader or its bindings'(gl) {
    const counting = painting('return vec4f(f32(textureNumLevels(image)));', resources('var image: texture_2d<f32>'))
    const program = createProgram(gl, glslProgram(counting, { glsl: { clipControl: true } }))
    const image = gl.createTexture()
    gl.getExtension('WEBGL_lose_context')?.loseContext()
    program.use({ image })
    for (const shader of [tinted(), glslProgram(DUAL_SOURCE)])
      await expectError(() => createProgram(gl, shader), /^polyshade: the WebGL context is lost$/)
  },

  async "a driver's error is given at its place in the WGSL"(gl) {
    const program = glslProgram(painting('return vec4f(sin(uv.x));'), {}, { fragment: [/sin\(/, 'sine('] })
    const lines = program.fragment?.split('\n') ?? []
    const line = lines.findIndex((text) => text.includes('sine(')) + 1
    await expectError(() => createProgram(gl, program), new RegExp(`fragment shader, line ${line}: 'sine'`))
    const origins = { fragment: lines.map((_, i) => `src/sky.wgsl:${101 + i}:3`) }
    await expectError(() => createProgram(gl, { ...program, origins }), new RegExp(`sky.wgsl:${100 + line}:3: 'sine'`))
  },

  async 'programs that cannot link are explained'(gl) {
    const [upright, flipped] = (['upright', 'flipped'] as const).map((orientation) =>
      glslProgram(painting('return in.position;'), { glsl: { orientation } }),
    )
    await expectError(() => createProgram(gl, upright, flipped), /'place' is upright, and its fragment shader flipped/)
    await expectError(() => createProgram(gl, glslProgram('@fragment fn f() {}')), /no vertex shader/)
    await expectError(() => createProgram(gl, tinted(), glslProgram(cover())), /no fragment shader/)
    await expectError(() => createProgram(gl, glslProgram(cover(), { glsl: { version: '450' } })), /is GLSL 450/)
    await faking(
      gl,
      'getExtension',
      () => null,
      () => expectError(() => createProgram(gl, glslProgram(DUAL_SOURCE)), /needs WEBGL_blend_func_extended/),
    )
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer())
    await expectError(() => createProgram(gl, upright).use(), /'height'/)
  },

  // Chromium's software WebGL lacks this extension, so a stand-in takes the call.
  async 'flat values ask for the first vertex, or warn'(gl) {
    const calls: unknown[] = []
    const record = (value: unknown): number => calls.push(value)
    const use = (): void => createProgram(gl, glslProgram(FLAT)).use()
    await faking(gl, 'getExtension', () => ({ provokingVertexWEBGL: record }), use)
    await faking(console, 'warn', record, () => faking(gl, 'getExtension', () => null, use))
    expectEqual(calls, [0x8e4d, "polyshade: this browser takes the flat outputs of 'place' from the last vertex"])
  },

  "one program's clipping does not reach the next"(gl) {
    const clipped = `enable clip_distances;
      struct Out { @builtin(position) at: vec4f, @builtin(clip_distances) distances: array<f32, 1> }
      @vertex fn place() -> Out { return Out(); }`
    const state = (): unknown => [gl.isEnabled(0x3000), gl.getParameter(0x935d)]
    createProgram(gl, glslProgram(clipped, { glsl: { clipControl: true } })).use()
    expectEqual(state(), [true, 0x935f])
    createProgram(gl, glslProgram(cover())).use()
    expectEqual(state(), [false, 0x935e])
  },

  'dispose deletes what the program made'(gl) {
    const program = createProgram(gl, tinted())
    program.use({ tint: red })
    const buffer = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, 0)
    gl.useProgram(null)
    expectEqual([gl.isProgram(program.handle), gl.isBuffer(buffer)], [true, true])
    program.dispose()
    expectEqual([gl.isProgram(program.handle), gl.isBuffer(buffer)], [false, false])
  },

  async 'WebGPU is picked first, and only its variant is loaded'() {
    expectEqual(await pickVariant({ glsl: never, wgsl: async () => 'text' }), { target: 'wgsl', shader: 'text' })
    expectEqual((await pickVariant({ glsl: tinted(), wgsl: never }, ['glsl', 'wgsl'])).target, 'glsl')
  },

  async 'WebGL2 is picked where there is no WebGPU, or no adapter'() {
    const glsl = tinted()
    for (const gpu of [undefined, { requestAdapter: async () => null }]) {
      const picked = await faking(navigator, 'gpu', gpu, () => pickVariant({ wgsl: never, glsl: async () => glsl }))
      expectEqual(picked, { target: 'glsl', shader: glsl })
    }
  },

  async 'a variant that needs what the browser lacks is passed over'() {
    const gpu = { requestAdapter: async () => ({ features: new Set(['shader-f16', 'clip-distances']) }) }
    const pick = (wgsl: string, glsl = tinted()): Promise<string> =>
      faking(navigator, 'gpu', gpu, async () => (await pickVariant({ wgsl, glsl })).target)
    expectEqual(await pick('// enable subgroups;\nenable f16, clip_distances;'), 'wgsl')
    expectEqual(await pick('enable f16;enable subgroups;'), 'glsl')
    const exotic = glslProgram(cover(), {}, { report: { extensions: ['EXT_unheard_of'] } })
    await expectError(() => pick('enable subgroups;', exotic), /can run no variant/)
  },
}

export async function runRuntimeCase(id: string): Promise<void> {
  const gl = createContext()
  try {
    await RUNTIME_CASES[id](gl)
  } finally {
    gl.getExtension('WEBGL_lose_context')?.loseContext()
  }
}
