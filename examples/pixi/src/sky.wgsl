// A mesh. Pixi sets these two structs, and knows them by their variables' names.
struct Globals { uProjectionMatrix: mat3x3f, uWorldTransformMatrix: mat3x3f }
struct Locals { uTransformMatrix: mat3x3f }
@group(0) @binding(0) var<uniform> globalUniforms: Globals;
@group(1) @binding(0) var<uniform> localUniforms: Locals;

const SUN = vec3f(1, 0.85, 0.5);

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex fn place(@location(0) aPosition: vec2f, @location(1) aUV: vec2f) -> Varyings {
  let toClip = globalUniforms.uProjectionMatrix * globalUniforms.uWorldTransformMatrix * localUniforms.uTransformMatrix;
  return Varyings(vec4f((toClip * vec3f(aPosition, 1)).xy, 0, 1), aUV);
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  let sky = mix(vec3f(0.1, 0.1, 0.35), vec3f(0.95, 0.4, 0.3), smoothstep(0, 0.6, in.uv.y));
  let sun = 1 - smoothstep(0.1, 0.16, distance(in.uv, vec2f(0.5, 0.42)));
  return vec4f(mix(sky, SUN, sun), 1);
}
