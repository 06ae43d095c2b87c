import { expect, test } from 'vitest'
import { diagnostics, formatting, translate } from '../src/index.js'
import { editor } from './editor.js'

const MAIN = '@compute @workgroup_size(1) fn main()'

async function found(files, settings?) {
  const { ask, show } = editor(files, settings)
  return (await ask(diagnostics)).map((finding) => `${finding.severity} ${finding.code} ${show(finding)}`)
}

test.each([
  [
    'a type error beside a syntax error',
    'fn f() { let a = ; }\nconst b: u32 = 1.5;',
    ['error unexpected-token a.wgsl:1 ;', 'error type-mismatch a.wgsl:2 1.5'],
  ],
  [
    'CRLF, a byte-order mark and wide characters',
    '\uFEFF/* 🙂 */ const a = b;\r\nconst é = c;',
    ['error unknown-identifier a.wgsl:1 b', 'error unknown-identifier a.wgsl:2 c'],
  ],
  ['one diagnostic past a limit', `const a = ;\nconst b = ${'('.repeat(200)}1;`, ['error limit-exceeded a.wgsl:2 (']],
  [
    'code that is off',
    '#ifdef A\nconst a = x;\n#else\nconst a = 1;\n#endif\n@if(B) const b = y;',
    ['hint inactive-code a.wgsl:2 const a = x;', 'hint inactive-code a.wgsl:6 @if(B) const b = y;'],
  ],
  ['the condition of WGSL', '@if(TARGET_WGSL) const a = x;', ['error unknown-identifier a.wgsl:1 x']],
  ['lint', `${MAIN} { let idle = 1; }`, ['hint unused-declaration a.wgsl:1 idle']],
  [
    'a piece in its includer',
    { 'p.wgsl': 'x += K;', 'a.wgsl': `const K = 1; ${MAIN} { var x = 0;\n#include "p.wgsl"\n}` },
    [],
  ],
  [
    'an error of a piece',
    { 'p.wgsl': 'x += Q;', 'a.wgsl': `${MAIN} { var x = 0;\n#include "p.wgsl"\n}` },
    ['error unknown-identifier p.wgsl:1 Q'],
  ],
  [
    'a piece that only one includer suits',
    { 'p.wgsl': 'const a = K;', 'a.wgsl': 'const K = 1;\n#include p', 'b.wgsl': '#include p' },
    ['error unknown-identifier p.wgsl:1 K'],
  ],
  [
    'a piece of a piece',
    { 'p.wgsl': 'const a = K;', 'q.wgsl': '#include p', 'a.wgsl': 'const K = 1;\n#include q' },
    [],
  ],
  [
    'a piece under a condition that is off',
    { 'p.wgsl': 'const a = K + Q;', 'a.wgsl': '#ifdef A\nconst K = 1;\n#include p\n#endif' },
    ['error unknown-identifier p.wgsl:1 Q'],
  ],
  [
    'a piece whose includer does not link',
    { 'p.wgsl': 'const a = K + Q;', 'a.wgsl': 'const K = 1;\n#include gone\n#include p' },
    ['error missing-file a.wgsl:2 #include gone', 'error unknown-identifier p.wgsl:1 Q'],
  ],
  [
    "not the includer's own code that is off",
    { 'p.wgsl': 'const a = K;', 'a.wgsl': '#ifdef A\nconst K = 1; const b = Q;\n#include p\n#endif' },
    [],
  ],
  ['a piece that nothing includes', 'const a = K;', ['error unknown-identifier a.wgsl:1 K']],
  [
    'an error in a file that is not open',
    { 'a.wgsl': '#include "p.wgsl"', 'p.wgsl': 'const a = K;' },
    ['error unknown-identifier p.wgsl:1 K', 'error unknown-identifier a.wgsl:1 #include "p.wgsl"'],
  ],
  [
    'an error in a module',
    { 'a.wesl': 'import package::m::f;\nconst a = f;', 'm.wesl': 'const f = K;' },
    ['error unknown-identifier m.wesl:1 K', 'error unknown-identifier a.wesl:1 m'],
  ],
  [
    'files that include each other',
    { 'a.wgsl': '#include b', 'b.wgsl': '#include a' },
    ['error cyclic-include b.wgsl:1 #include a', 'error cyclic-include a.wgsl:1 #include b'],
  ],
  [
    "a module in its importer's package",
    {
      'lib/m.wesl': 'import package::lib::n::K;\nconst a = K;\nconst b = Q;',
      'lib/n.wesl': 'const K = 1;',
      'a.wesl': 'const c = package::lib::m::a;',
    },
    ['error unknown-identifier lib/m.wesl:3 Q'],
  ],
  [
    "a module under its importer's extension",
    { 'm.wesl': 'const a = 1h;', 'a.wesl': 'enable f16;\nconst c = package::m::a;' },
    [],
  ],
  [
    'a module that uses a binding of another',
    {
      'm.wesl': 'public fn f() -> f32 { return package::n::u; }',
      'n.wesl': '@group(0) @binding(0) public var<uniform> u: f32;',
      'a.wesl': 'import package::m::f;',
    },
    [],
  ],
])('%s', async (_, files, expected) => expect(await found(files)).toEqual(expected))

test('follows the settings', async () => {
  const source = `@if(A) const a = constants::N;\n@group(0) @binding(0) var<storage, read_write> s: atomic<u32>;\n${MAIN} { let _old = atomicAdd(&s, a); }`
  const settings = { conditions: { A: true }, constants: { N: 1 } }
  expect(await found(source, settings)).toEqual([])
  expect(await found(source, { ...settings, check: ['webgl2'] })).toContainEqual(
    expect.stringContaining('error unsupported-on-target'),
  )
  expect(await found(source.replace(MAIN, 'fn f()'), { ...settings, check: ['webgl2'] })).toEqual([])
  expect(await found('{FORMAT} nonsense', { unchecked: true })).toEqual([])
  expect(await found(`${MAIN} { let idle = 1; }`, { warnings: { 'unused-declaration': true } })).toEqual([
    'warning unused-declaration a.wgsl:1 idle',
  ])
})

test.each([
  ['const speed = 1; const a = sped;', 'const speed = 1; const a = speed;'],
  ['struct S { colour: f32 } const a = S().color;', 'struct S { colour: f32 } const a = S().colour;'],
  ['const a = lerp(0.0, 1.0, 0.5);', 'const a = mix(0.0, 1.0, 0.5);'],
  ['alias A = aray<f32, 2>;', 'alias A = array<f32, 2>;'],
  ['@fragmen fn f() {}', '@fragment fn f() {}'],
  ['const a = 1h;\r\n', 'enable f16;\r\nconst a = 1h;\r\n'],
  ['import package::m::nois; const a = nois;', 'import package::m::noise; const a = nois;'],
  ['const a = package::m::nois;', 'const a = package::m::noise;'],
  [`import package::m::noise;\n${MAIN} {}`, `${MAIN} {}`],
])('fixes %s', async (source, expected) => {
  const { ask, applied } = editor({ 'a.wgsl': source, 'm.wesl': 'const noise = 1;' })
  const [{ fixes }] = await ask(diagnostics)
  expect(applied(fixes[0].edits)).toEqual({ 'a.wgsl': expected })
})

test('reports a value that is never read once, as the build does', async () => {
  const settings = { warnings: { 'unused-value': true } }
  expect(await found('fn f() { let a = 1; }', settings)).toEqual(['warning unused-value a.wgsl:1 a'])
})

test('checks again only what an edit affects', async () => {
  const { workspace, host, files } = editor({
    'a.wgsl': '#include p',
    'b.wgsl': 'const b = 1;',
    'p.wgsl': 'const p = 1;',
  })
  const checks = async () => {
    workspace.verdicts.misses = workspace.programs.misses = 0
    const snapshot = workspace.snapshot(files, host)
    for (const filename of files.keys()) await diagnostics(snapshot, filename)
    return [workspace.verdicts.misses, workspace.programs.misses]
  }
  expect(await checks()).toEqual([3, 3])
  expect(await checks()).toEqual([0, 0])
  files.set('/app/p.wgsl', 'const p = 2;')
  expect(await checks()).toEqual([2, 2])
})

test('formats in the style of the settings, and says why it cannot', async () => {
  const { ask, applied } = editor('\uFEFFconst a = 1;\r\nfn f(){return;}\r\n', { format: { indent: 4 } })
  expect(applied(await ask(formatting))['a.wgsl']).toBe('\uFEFFconst a = 1;\r\nfn f() {\r\n    return;\r\n}\r\n')
  expect(await editor('const a = 1;\n').ask(formatting)).toEqual([])
  await expect(editor('const a = ;').ask(formatting)).rejects.toThrow('a.wgsl:1:11: expected an expression')
})

test("translates under the target's condition", async () => {
  const { ask } = editor(
    '@if(TARGET_GLSL) const A = 7.0; @else const A = 8.0;\n@fragment fn paint() -> @location(0) vec4f { return vec4f(A); }',
  )
  const to = (target) => ask((snapshot, filename) => translate(snapshot, filename, target))
  expect(await to('webgl2')).toEqual([
    { name: 'a.paint.webgl2.frag', language: 'glsl', text: expect.stringMatching(/300 es.*7\.0/s) },
  ])
  expect((await to('spirv'))[0].text).toContain('OpEntryPoint Fragment')
  expect(await to('msl')).toEqual([{ name: 'a.metal', language: 'msl', text: expect.stringContaining('8.0') }])
})
