#include "./rows.wgsl"

struct Globals { uProjectionMatrix: mat3x3f, uWorldTransformMatrix: mat3x3f }
struct Locals { uTransformMatrix: mat3x3f, uColor: vec4f }
@group(0) @binding(0) var<uniform> globalUniforms: Globals;
@group(1) @binding(0) var<uniform> localUniforms: Locals;
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex fn place(@location(0) aPosition: vec2f, @location(1) aUV: vec2f) -> Varyings {
  let toClip = globalUniforms.uProjectionMatrix * globalUniforms.uWorldTransformMatrix * localUniforms.uTransformMatrix;
  return Varyings(vec4f((toClip * vec3f(aPosition, 1)).xy, 0.25, 1), aUV);
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  return rows(in.position, in.uv.y) * localUniforms.uColor;
}
