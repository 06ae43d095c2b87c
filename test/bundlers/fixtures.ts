export const SCENE = `@id(7) override gain: f32 = 0.5;
override invert: bool = false;
@group(0) @binding(0) var<uniform> tint: vec4f;

@vertex fn place(@location(0) corner: vec2f) -> @builtin(position) vec4f {
  return vec4f(corner, 0.0, 1.0);
}

@fragment fn paint() -> @location(0) vec4f {
  let brightness = sqrt(tint.x) * gain;
  return vec4f(select(brightness, 1.0 - brightness, invert));
}
`

export const TWO_FRAGMENTS = `${SCENE}@fragment fn outline() -> @location(0) vec4f { return tint; }\n`
export const BROKEN = 'fn first() -> f32 {\n  return missing;\n}\nfn second() -> f32 { return absent; }\n'
export const WITH_WARNING = 'diagnostic(off, no_such_rule);\nfn nothing() {}\n'

/** A shader that shows its value in every target. */
export const shaderOf = (value: number): string =>
  `@fragment fn paint() -> @location(0) vec4f { return vec4f(${value}); }\n`

/** An `app.js` that exports the default export of each import. */
export const appOf = (imports: Record<string, string>): string =>
  Object.entries(imports)
    .map(([name, specifier]) => `export { default as ${name} } from ${JSON.stringify(specifier)}\n`)
    .join('')

export const dependencyWith = (shader: string): Record<string, string> => ({
  'node_modules/kit/package.json': '{ "name": "kit", "version": "1.0.0", "type": "module", "main": "index.js" }',
  'node_modules/kit/index.js': appOf({ default: './kit.wgsl', metal: './kit.wgsl?msl' }),
  'node_modules/kit/kit.wgsl': shader,
})

export const gainOf = (value: number): string => `fn gain() -> f32 { return ${value}; }\n`
export const GAIN = gainOf(0.5)
export const MAIN = '@fragment fn main() -> @location(0) vec4f { return vec4f(gain()); }\n'

const manifestOf = (name: string, exports: object): string => JSON.stringify({ name, type: 'module', exports })
const bundleOf = (modules: object): string => `export const weslBundle = ${JSON.stringify({ modules })}`

/** A shader that reaches a file by each route, and the constants that it must then hold. */
export const LIBRARIES = {
  aliases: { '@fx': 'src/fx' },
  shader: `#include "@fx/aliased"
#include "plain/a.wgsl"
#include "mapped/noise"
#include "mapped/hidden.wgsl"
import my__wesl_kit::fog::DESCRIBED;
const SUM = DESCRIBED + packed::WHOLE + split::maths::part::PART;`,
  expected: ['ALIASED', 'PLAIN', 'MAPPED', 'HIDDEN', 'DESCRIBED', 'NESTED', 'WHOLE', 'PART', 'SIBLING'].map(
    (name) => `const ${name} =`,
  ),
  files: {
    'src/fx/aliased.wgsl': 'const ALIASED = 1;',
    'node_modules/plain/a.wgsl': 'const PLAIN = 1;',
    'node_modules/mapped/package.json': manifestOf('mapped', { './noise': { import: './src/n.wgsl' } }),
    'node_modules/mapped/src/n.wgsl': 'const MAPPED = 1;',
    'node_modules/mapped/hidden.wgsl': 'const HIDDEN = 1;',
    'node_modules/@my/wesl-kit/package.json': manifestOf('@my/wesl-kit', { './*': './dist/*/weslBundle.js' }),
    'node_modules/@my/wesl-kit/wesl.toml': '[package]\nedition = "2026_pre"\nroot = "gpu"',
    'node_modules/@my/wesl-kit/gpu/fog.wesl': 'const DESCRIBED = inner::NESTED;',
    'node_modules/@my/wesl-kit/node_modules/inner/lib.wgsl': 'const NESTED = 1;',
    'node_modules/packed/package.json': manifestOf('packed', { '.': { import: './dist/weslBundle.js' } }),
    'node_modules/packed/dist/weslBundle.js': bundleOf({ 'lib.wgsl': 'const WHOLE = 1;' }),
    'node_modules/split/package.json': manifestOf('split', { './*': { import: './dist/*/weslBundle.js' } }),
    'node_modules/split/dist/maths/part/weslBundle.js': bundleOf({
      'maths/part.wesl': 'const PART = super::b::SIBLING;',
    }),
    'node_modules/split/dist/maths/b/weslBundle.js': bundleOf({ 'maths/b.wesl': 'const SIBLING = 1;' }),
  },
}
