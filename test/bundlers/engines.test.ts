// The modules of the engines' imports. `engines/` among the conformance suites draws with them.
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { expect, test } from 'vitest'
import { appOf } from './fixtures.js'
import { bundle } from './harness.js'
import { underTest } from './versions.js'

const SHADER = `@if(TARGET_GLSL) const BLUE = 0.125;
@if(TARGET_WGSL) const BLUE = 0.375;
fn unused() -> f32 { return 8765; }
fn reflection(x: f32) -> f32 { return tanh(x) * BLUE; }
@vertex fn place(@location(0) corner: vec4f) -> @builtin(position) vec4f { return corner; }
@fragment fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return vec4f(reflection(at.x));
}`

/** Gives back what it is given, for a WebGL back end. */
const THREE = {
  'node_modules/three/package.json': '{ "name": "three", "type": "module", "exports": { "./tsl": "./tsl.js" } }',
  'node_modules/three/tsl.js': `export const code = (text, includes) => includes.join('') + text
    export const glslFn = (text, includes) => (...args) => [code(text, includes), ...args], wgslFn = (text) => () => text
    export const Fn = (make) => (...args) => make(args, { renderer: { backend: { isWebGLBackend: true } } })`,
}

test.each(underTest('vite', 'webpack', 'esbuild'))(
  '%s links each language for its target, and maps it',
  async (bundler) => {
    const app = `${appOf({ pixi: './a.wgsl?pixi', three: './a.wgsl?three', luma: './a.wgsl?luma' })}
    export { reflection$ as call } from './a.wgsl?tsl'`
    const { exports, code, map } = await bundle(bundler, { 'app.js': app, 'a.wgsl': SHADER, ...THREE })
    const { pixi, three, luma, call } = exports
    for (const text of [pixi.gl.fragment, three.fragmentShader, luma.fs, call(1)[0]]) expect(text).toContain('0.125')
    for (const text of [pixi.gpu.fragment.source, luma.source]) expect(text).toContain('0.375')
    expect(Object.keys(luma)).toEqual(['source', 'vs', 'fs', 'vertexEntryPoint', 'fragmentEntryPoint'])
    expect(three).toEqual({
      vertexShader: expect.stringMatching(/^precision/),
      fragmentShader: expect.any(String),
      glslVersion: '300 es',
    })
    expect(call({ x: 2 })[1]).toBe(2)
    expect(() => call({ y: 2 })).toThrow("reflection() needs its argument 'x'")

    const places = code
      .split('\n')
      .flatMap((text, line) => Array.from(text.matchAll(/tanh\(/g), ({ index }) => ({ line: line + 1, column: index })))
    expect(places.length).toBeGreaterThanOrEqual(7)
    for (const place of places)
      expect(originalPositionFor(new TraceMap(map), place)).toMatchObject({
        source: expect.stringContaining('a.wgsl'),
        line: 4,
      })
  },
)

test.runIf(underTest('esbuild').length > 0)(
  'only ?tsl imports an engine, and only the functions in use are bundled',
  async () => {
    const files = { 'a.wgsl': SHADER, 'app.js': appOf({ three: './a.wgsl?three' }) }
    expect((await bundle('esbuild', files)).code).not.toContain('three/tsl')
    const app = "export { reflection$ } from './a.wgsl?tsl'"
    expect((await bundle('esbuild', { ...files, ...THREE, 'app.js': app })).code).not.toContain('8765')
  },
)

test.runIf(underTest('esbuild').length > 0).each([
  ['?three&glsl', "has 'three' and 'glsl'"],
  ['?unchecked&pixi', "'unchecked' gives the text as it is"],
  ['?header=some&glsl', 'unknown glsl.header'],
])('%s is refused', (query, message) =>
  expect(bundle('esbuild', { 'a.wgsl': SHADER, 'app.js': appOf({ a: `./a.wgsl${query}` }) })).rejects.toThrow(message),
)

test.runIf(underTest('esbuild').length > 0)(
  'a broken library gives its own error, and none for what imports it',
  async () => {
    const files = {
      'a.wgsl': 'fn js() {}\nfn wave() -> f32 { return x; }',
      'app.js': "export { wave } from './a.wgsl?tsl'",
    }
    const { message } = await bundle('esbuild', files, { variants: ['wgsl', 'js'] }).catch((error) => error)
    expect(message.match(/ERROR.*/g)).toEqual([expect.stringContaining("unknown name 'x'")])
  },
)

test.runIf(underTest('esbuild').length > 0)('the general options are queries too', async () => {
  const files = {
    'a.wgsl': 'fn twice(x: f32) -> f32 { return x + x; }',
    'app.js': appOf({ a: './a.wgsl?library&header=none&glsl' }),
  }
  const { exports, warnings } = await bundle('esbuild', files)
  expect([exports.a, warnings]).toEqual([
    { library: 'float twice(float x) {\n  return x + x;\n}\n', entryPoints: [] },
    [],
  ])
})
