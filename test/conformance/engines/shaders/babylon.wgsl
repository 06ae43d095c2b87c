struct Uniforms { worldViewProjection: mat4x4f, tint: vec3f }
@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex fn place(@location(0) position: vec3f, @location(1) uv: vec2f) -> Varyings {
  return Varyings(uniforms.worldViewProjection * vec4f(position, 1), uv);
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  return vec4f(uniforms.tint * textureSample(image, nearest, in.uv).rgb, 1);
}
