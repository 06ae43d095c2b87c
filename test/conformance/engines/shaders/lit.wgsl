// three replaces these two names with numbers.
const NUM_DIR_LIGHTS = 1u;
const NUM_POINT_LIGHTS = 2u;

struct Camera { projectionMatrix: mat4x4f, modelViewMatrix: mat4x4f }
struct Light { colour: vec3f, distance: f32 }
struct Look { lights: array<Light, NUM_POINT_LIGHTS>, count: u32, gain: f32 }
@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> look: Look;
@group(0) @binding(2) var image: texture_2d<f32>;
@group(0) @binding(3) var nearest: sampler;
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f }

@vertex fn place(@location(4) uv: vec2f, @location(2) position: vec3f) -> Varyings {
  return Varyings(camera.projectionMatrix * camera.modelViewMatrix * vec4f(position, look.gain), uv);
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  var sum = vec3f();
  for (var i = 0u; i < min(look.count + NUM_DIR_LIGHTS, NUM_POINT_LIGHTS); i++) {
    sum += look.lights[i].colour / look.lights[i].distance;
  }
  return vec4f(sum * look.gain * textureSample(image, nearest, in.uv).rgb, 1);
}
