// Each example on the Imports and Visibility pages of WESL's specification, with the files that it takes for granted
// and the outcome that the page states.
import { posix } from 'node:path'
import { link, reflect, ShaderError } from '../built.js'
import { judged, thrownOutcome } from './outcome.js'
import { readShared } from './shared.js'

/** What the pages leave out as `...`, and the one semicolon that they forget. */
const completed = (text) =>
  text
    .replaceAll('(...)', '()')
    .replace(/(-> (?:@\w+\(\w+\) )?(\w+)) \{ (?:\.\.\.|\/\* \.\.\. \*\/) \}/g, '$1 { return $2(); }')
    .replaceAll('{ ... }', '{}')
    .replace('= ...;', '= 1;')
    .replace('zag() }', 'zag(); }')

/** An example that shows several files heads each with its name. `app/` is the shader's package. */
function filesOf(text) {
  const [, ...parts] = text.split(/^\/\/ ([\w/]+\.wesl)\b.*\n/m)
  const placed = (name) =>
    name.includes('/') && !name.startsWith('app/') ? `node_modules/${name}` : name.replace('app/', '')
  return Object.fromEntries(parts.flatMap((name, i) => (i % 2 ? [] : [[placed(name), parts[i + 1]]])))
}

const installed = (modules) =>
  Object.fromEntries(Object.entries(modules).map(([name, text]) => [`node_modules/${name}.wesl`, text]))
const main = (...texts) => ({ 'main.wesl': texts.join('\n') })
const uncommented = (text, start) => text.replace(`// ${start}`, start)

const BEVY = installed({
  'bevy/prelude': '@!wildcardable; public struct Color { r: f32 } public const Mesh = 1; public const Transform = 2;',
  'wgsl_test/expect': '@!wildcardable; public fn expect() {}',
  'bevy_pbr/package': 'fn forward_io() -> f32 { return 1; }',
  'bevy_pbr/forward_io': 'struct VertexOutput { @location(0) uv: vec2f }',
  'bevy_pbr/pbr_types': 'struct PbrInput { a: f32 } fn pbr_input_new() {}',
  'bevy_pbr/pbr_bindings': 'const SLOT = 1;',
})
const GUIDE = {
  ...BEVY,
  'lighting.wesl': 'fn pbr() {}',
  ...installed({
    'my/geom/sphere': 'fn draw(n: i32) -> i32 { return n; } const default_radius = 1;',
    'bevy_ui/package': 'fn quad(at: vec2f, size: f32) {}',
  }),
}
const ZAPS = {
  'foo.wesl': 'fn clashing_zap() -> i32 { return 1; }',
  'bar.wesl': 'fn clashing_zap() -> i32 { return 2; }',
}
const MY_LIB = installed({
  'my_lib/math': 'public fn dot2() {} public fn cross2() {}',
  'my_lib/types': 'public struct Mesh { n: u32 }',
})

/**
 * For the example at each index, its cases: the files, of which main.wesl or else the first is the shader, and what must hold. `fails` is
 * the code of the one error, `has` and `lacks` are of the text, and `host` lists all that the host sees.
 */
const CASES = {
  Imports: (all) => [
    [
      [
        { ...main(all[0], 'fn f() { pbr(); expect(); _ = Color(foobar); }'), ...GUIDE },
        { has: ['fn pbr', 'fn expect', 'foobar = 1'] },
      ],
    ],
    [
      [
        { ...main(all[0], all[1]), ...GUIDE },
        { has: ['fn quad', 'fn draw'], lacks: ['pbr'] },
      ],
    ],
    [
      [
        { ...main(all[2], 'fn f(a: VertexOutput, b: PbrInput) { pbr_input_new(); _ = pbr_bindings::SLOT; }'), ...BEVY },
        { has: ['SLOT = 1'] },
      ],
    ],
    [all[3], 'import a::{b, c::{d, e as f}};'].map((imports) => [
      {
        ...main(imports, 'const x = b + d + f;'),
        ...installed({ 'a/package': 'const b = 1;', 'a/c': 'const d = 2; const e = 3;' }),
      },
      { has: ['b = 1', 'd = 2', 'f = 3'] },
    ]),
    [all[4], 'import foo::{a::b, *};'].flatMap((imports) => {
      const foo = installed({
        'foo/package': '@!wildcardable; public const top = 1;',
        'foo/a': 'public const b = 2; public const c = 3;',
      })
      return [
        [{ ...main(imports, 'const x = b + top;'), ...foo }, { has: ['b = 2', 'top = 1'] }],
        [{ ...main(imports, 'const x = c;'), ...foo }, { fails: 'unknown-identifier' }],
      ]
    }),
    [[{ ...main(all[5]), ...BEVY }, { has: ['struct VertexOutput', 'fn forward_io'] }]],
    [
      [{ ...main(all[6]), ...BEVY, 'node_modules/bevy_pbr/forward_io.wgsl': 'no' }, { host: ['fragMain'] }],
      [
        { ...main(all[6]), 'node_modules/bevy_pbr/forward_io.wgsl': BEVY['node_modules/bevy_pbr/forward_io.wesl'] },
        { host: ['fragMain'] },
      ],
      [
        { ...main(all[6]), ...installed({ 'bevy_pbr/package': 'struct VertexOutput { a: f32 }' }) },
        { fails: 'unresolved-import' },
      ],
    ],
    [
      [
        {
          'lighting/pbr.wesl': all[7],
          'lighting/shadowmapping.wesl': 'fn pcf() -> f32 { return 1; }',
          'wesl.toml': 'root = "."',
        },
        { has: ['fn pcf'] },
      ],
    ],
    [
      [
        {
          ...main(all[8]),
          ...installed({ 'foo/bar': 'const baz = 1;', 'bevy/package': 'fn main() -> i32 { return 2; }' }),
        },
        { has: ['baz = 1', 'return 2'] },
      ],
    ],
    [[filesOf(all[9] + all[10]), { fails: 'cyclic-declaration' }]],
    [[filesOf(all[10] + all[9]), { fails: 'cyclic-declaration' }]],
    [
      [
        {
          ...main(all[11], 'fn f() { expect(); _ = Mesh + one + two; }'),
          ...BEVY,
          'utils.wesl': 'const one = 1;',
          'fun.wesl': 'const two = 2;',
        },
        { has: ['one = 1', 'two = 2'] },
      ],
    ],
    [
      [
        {
          ...main('import kit::math::*; fn f() { _ = dot2(vec2f(), vec2f()); }'),
          ...installed({ 'kit/math': all[12] }),
        },
        { has: ['fn dot2'], lacks: ['cross2'] },
      ],
      [
        { ...main('import kit::math::*;'), ...installed({ 'kit/math': all[12].replace('@!wildcardable;', '') }) },
        { fails: 'unsupported-wildcard' },
      ],
    ],
    [
      [
        { ...main('const x = kit::k;'), ...BEVY, ...installed({ 'kit/package': `${all[13]} const k = Mesh;` }) },
        { fails: 'cross-package-wildcard' },
      ],
    ],
    [
      [
        { ...main('const x = kit::k;'), ...BEVY, ...installed({ 'kit/package': `${all[14]} const k = Mesh;` }) },
        { has: ['Mesh = 1'] },
      ],
    ],
    [
      [{ ...main(all[15]), ...ZAPS }, { fails: 'ambiguous-import' }],
      [{ ...main(all[15].replace('= clashing_zap()', '= 0')), ...ZAPS }, { lacks: ['return'] }],
      [
        { ...main(all[15].replace('= clashing', '= package::foo::clashing')), ...ZAPS },
        { has: ['return 1'], lacks: ['return 2'] },
      ],
      [
        { ...main(all[15].replace('foo::*', 'foo::{clashing_zap, *}')), ...ZAPS },
        { has: ['return 1'], lacks: ['return 2'], warns: ['wildcard-shadow'] },
      ],
    ],
    [[{ ...main(all[16]), ...installed({ 'light/package': 'alias foo = u32;' }) }, { has: ['alias foo', 'fn light'] }]],
    [[filesOf(all[17]), { has: ['1 > 0'], lacks: ['2 < 0'] }]],
    [
      [
        {
          ...main(all[18]),
          'foo.wesl': 'const_assert false;',
          'foo/bar.wesl': 'const_assert false;',
          'foo/bar/baz.wesl': 'const hello = 1; const_assert 3 > 2;',
        },
        { has: ['3 > 2'] },
      ],
    ],
  ],
  Visibility: (all) => [
    [
      [main(all[0]), { host: ['data'] }],
      [
        {
          ...main('fn f() { package::a::helper(); _ = kit::dot2(); }'),
          'a.wesl': all[0],
          ...installed({ 'kit/package': all[0] }),
        },
        { has: ['fn helper'] },
      ],
      [{ ...main('const x = package::a::scratch_size;'), 'a.wesl': all[0] }, { fails: 'not-visible' }],
      [{ ...main('fn f() { kit::helper(); }'), ...installed({ 'kit/package': all[0] }) }, { fails: 'not-visible' }],
    ],
    [
      [filesOf(all[1]), { has: ['struct Mesh'] }],
      [filesOf(uncommented(all[1], 'public alias')), { fails: 'widened-visibility' }],
      [filesOf(uncommented(all[1], 'import mesh_lib')), { fails: 'not-visible' }],
    ],
    [
      [
        { ...main('fn f(m: my_lib::prelude::M) { my_lib::prelude::dot2(); }'), ...filesOf(all[2]), ...MY_LIB },
        { has: ['struct Mesh', 'fn dot2'] },
      ],
    ],
    [
      [
        { ...main(all[3], 'fn f(m: M) { dot2(); cross2(); }'), ...filesOf(all[2]), ...MY_LIB },
        { has: ['struct M ', 'fn dot2', 'fn cross2'] },
      ],
    ],
    [[{ ...main('fn f() { my_lib::prelude::helper(); }'), ...filesOf(all[4]) }, { fails: 'widened-visibility' }]],
    [
      [filesOf(all[5]), { host: ['pbr_fragment'] }],
      [filesOf(all[5].replace('::pbr_fragment;', '::pbr_fragment as my_frag;')), { host: ['my_frag'] }],
      [filesOf(all[5].replace('public import', 'import')), { host: [] }],
    ],
    [
      [filesOf(all[6]), { fails: 'not-pipeline-visible' }],
      [
        filesOf(`${all[6]}public import filter_wgsl::data;`),
        { host: ['blur', 'data'], has: ['@group(3) @binding(0)'] },
      ],
    ],
    [all[7], all[7].replace(/^public import.*/m, '')].map((text, index) => [
      filesOf(text.replace('vec4f()', 'vec4f(sun_intensity * f32(max_lights))')),
      index === 0 ? { host: ['fragment_main', 'max_lights'] } : { fails: 'not-pipeline-visible' },
    ]),
    [[filesOf(all[8]), { host: ['vertex_main', 'fragment_main'] }]],
  ],
}

/** An example that has no case gives a row that fails. */
export const exampleRows = () =>
  Object.entries(CASES).flatMap(([page, casesOf]) => {
    const text = readShared(`specs/wesl/${page}.md`)
    const examples = Array.from(text.matchAll(/```wesl\n([^]*?)```/g), ([, example]) => completed(example))
    const cases = casesOf(examples)
    return examples.flatMap((_, index) =>
      (cases[index] ?? [[{}, {}]]).map(([files, expected], nth) => ({
        id: `${page} ${index + 1}.${nth + 1}`,
        files,
        expected,
      })),
    )
  })

export async function checkExample({ id, files, expected: { fails, has = [], lacks = [], host, warns = [] } }) {
  const resolve = (specifier, importer) =>
    posix.join(specifier.startsWith('.') ? posix.dirname(importer) : '/node_modules', specifier)
  try {
    const root = 'main.wesl' in files ? 'main.wesl' : Object.keys(files)[0]
    const source = await link(`/${root}`, { resolve, read: (name) => files[name.slice(1)] })
    const { entryPoints, bindings, overrides } = reflect(source)
    const seen = [...entryPoints, ...bindings, ...overrides].map(({ name }) => name)
    const isRight =
      !fails &&
      has.every((part) => source.text.includes(part)) &&
      !lacks.some((part) => source.text.replace(/\/\/.*/g, '').includes(part)) &&
      String(host ?? seen) === String(seen) &&
      String(warns) === String(source.warnings?.map(({ code }) => code) ?? [])
    return judged(id, !isRight && `gave:\n${source.text}`)
  } catch (thrown) {
    const codes = thrown instanceof ShaderError && thrown.diagnostics.map(({ code }) => code)
    return codes && String(codes) === fails ? judged(id, undefined) : thrownOutcome(id, thrown)
  }
}
