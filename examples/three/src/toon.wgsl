// three sets the members that have its names.
struct Camera { projectionMatrix: mat4x4f, modelViewMatrix: mat4x4f, normalMatrix: mat3x3f }
struct Look { tint: vec3f, bands: f32 }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> look: Look;

const SHADOW = 0.25;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) normal: vec3f,
}

@vertex fn place(@location(0) position: vec3f, @location(1) normal: vec3f) -> Varyings {
  return Varyings(camera.projectionMatrix * camera.modelViewMatrix * vec4f(position, 1), camera.normalMatrix * normal);
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  let light = saturate(dot(normalize(in.normal), normalize(vec3f(1, 2, 2))));
  return vec4f(look.tint * mix(SHADOW, 1, ceil(light * look.bands) / look.bands), 1);
}
