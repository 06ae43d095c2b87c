// Each declaration is spelt in a way that Pixi's regular expressions miss, as is this: @group(3) @binding(3) nothing;
const MINE = 1u;
const FIRST = 0;
alias Image = texture_2d<f32>;
alias Point = vec2f;
alias Corners = Corner;
struct Frame { uInputSize: vec4f, a: vec4f, b: vec4f, uOutputFrame: vec4f, c: vec4f, uOutputTexture: vec4f }
struct Corner { @location(FIRST) @size(8) aPosition : Point }
struct Varyings { @builtin(position) position: vec4f, @location(FIRST + 3) uv: Point, @location(1) @interpolate(flat, either) instance: u32 }
@binding(0) @group(0) var<uniform>frame: Frame;@group(0)@binding(1)var  source: Image;
@group(0) @binding(2) var inputSampler: sampler;
@group( MINE ) @binding(0x0) var textureMask: Image;
@group(MINE) @binding(1) var maskSampler: sampler;
@group(MINE) @binding(2) var<uniform> amount: f32;

@vertex fn place (@builtin(instance_index) instance: u32, corner: Corners) -> Varyings {
  let offset = corner.aPosition * frame.uOutputFrame.zw;
  let xy = (offset + frame.uOutputFrame.xy) * 2 / frame.uOutputTexture.xy - 1;
  return Varyings(vec4f(xy.x, xy.y * frame.uOutputTexture.z, 0, 1), corner.aPosition, instance);
}

@fragment fn shade(in: Varyings) -> @location(FIRST) vec4f {
  let size = textureDimensions(textureMask);
  let corner = textureLoad(textureMask, size - 1 + in.instance, 0);
  return vec4f(mix(textureSample(textureMask, maskSampler, in.uv), corner, amount).rgb, 1);
}
