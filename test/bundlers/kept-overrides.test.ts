import { compile } from 'polyshade/compiler'
import { expect, test } from 'vitest'
import { appOf } from './fixtures.js'
import { bundle } from './harness.js'

const TUNED = `override gain = 1.0; @id(3) override bias = 0.0;
  @fragment fn paint() -> @location(0) vec4f { return vec4f(gain + bias); }`

const keptIn = ({ entryPoints }) => entryPoints[0].overrides?.map(({ name }) => name)

test.each(['vite', 'webpack', 'esbuild'])('%s keeps what the query or the option names', async (bundler) => {
  const app = appOf({
    shared: './a.wgsl?glsl',
    all: './a.wgsl?keep-overrides&glsl',
    listed: './a.wgsl?keep-overrides=3&glsl',
    baked: './a.wgsl?keep-overrides&override.gain=2&glsl',
    set: './a.wgsl?keep-overrides&variants',
    metal: './a.wgsl?keep-overrides=gain,bias&msl',
  })
  const { exports } = await bundle(
    bundler,
    { 'app.js': app, 'a.wgsl': TUNED },
    { keepOverrides: ['gain', 'elsewhere'] },
  )
  const { shared, all, listed, baked, set, metal } = exports
  expect([shared, all, listed, baked].map(keptIn)).toEqual([['gain'], ['gain', 'bias'], ['bias'], ['bias']])
  expect(set).toEqual({ wgsl: TUNED, glsl: all })
  expect(metal).toBe(compile(TUNED, { target: 'msl', keepOverrides: true }).code)
})

test('a query that names no override of the shader is an error', async () => {
  const files = { 'app.js': appOf({ shader: './a.wgsl?keep-overrides=gian&glsl' }), 'a.wgsl': TUNED }
  await expect(bundle('esbuild', files)).rejects.toThrow("there is no override named 'gian'")
})
