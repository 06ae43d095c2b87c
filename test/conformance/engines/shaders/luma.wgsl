const IMAGE = 1;
alias Image = texture_2d<f32>;
alias Corner = vec3f;
struct App { turn: mat2x2f, tint: vec3f, half: f32 }
struct Fog { colour: vec3f }
@group(0) @binding(0) var<uniform> app: App;
@group(0) @binding(IMAGE) var image: Image;
@group(0) @binding(IMAGE + 1) var imageSampler: sampler;
@group(0) @binding(3) var<uniform> fog: Fog;
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex fn place(@location(0) corner: Corner, @builtin(vertex_index) index: u32) -> Varyings {
  return Varyings(vec4f(corner + f32(index / 3), 1), app.turn * corner.xy * app.half + 0.5);
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  return vec4f(textureSample(image, imageSampler, in.uv).rg * app.tint.rg, in.position.z + fog.colour.b, 1);
}
