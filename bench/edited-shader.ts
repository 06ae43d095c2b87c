// A shader of 10 KB, as someone saves it again and again.
const SHADER_BYTES = 9_800

const layer = (i: number): string => `
// One layer of light, over those before it.
fn layer${i}(point: vec3f, normal: vec3f, below: vec3f) -> vec3f {
  let toLight = normalize(scene.sun - point * ${i}.5);
  var glow = max(dot(normal, toLight), 0.0);
  for (var octave = 1; octave < 4; octave++) {
    glow += sin(point.x * f32(octave) + scene.time) / f32(octave * ${i + 2});
  }
  if (glow > 1.0) { glow = sqrt(glow); }
  return mix(below, scene.tint.rgb * glow, smoothstep(0.0, 1.0, normal.y));
}
`

/** Each save has a new name, so no cache can answer, and every tenth has a new length of array. */
export function shaderAt(save: number): string {
  let text = `struct Scene { camera: mat4x4f, tint: vec4f, sun: vec3f, time: f32, history: array<vec4f, ${1 + Math.floor(save / 10)}> }
struct Surface { @builtin(position) clip: vec4f, @location(0) point: vec3f, @location(1) normal: vec3f }
@group(0) @binding(0) var<uniform> scene: Scene;
@vertex fn place(@location(0) point: vec3f, @location(1) normal: vec3f) -> Surface {
  return Surface(scene.camera * vec4f(point, 1.0), point, normal);
}
`
  let calls = ''
  for (let i = 0; text.length + calls.length < SHADER_BYTES; i++) {
    text += layer(i)
    calls += `  color = layer${i}(surface.point, surface.normal, color);\n`
  }
  return `${text}@fragment fn paint(surface: Surface) -> @location(0) vec4f {
  let backgroundOfSave${save} = scene.history[0].rgb;
  var color = backgroundOfSave${save};\n${calls}  return vec4f(color, 1.0);\n}\n`
}
