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
