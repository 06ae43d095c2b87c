export const SKY = `
/// A source of light.
struct Light {
  colour: vec3f, // Linear, not sRGB.
  power: f32,
}
/** All that changes in a frame. /* Nested */ text. */
struct Scene { time: f32, sun: vec3f, view: mat4x4f, normal: mat3x3f, lights: array<Light, 2>, taps: array<vec4f, 20> }
struct Swarm { count: atomic<u32>, places: array<vec2f> }
struct Corner { @location(0) place: vec3f, @location(1) uv: vec2f }

const ROWS = 2 * 2;
// Invocations in a row.
override lanes: u32 = 16;
@id(7) override gain = 1.5;

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<uniform> palette: array<vec4f, 2>;
@group(1) @binding(0) var<storage, read_write> swarm: Swarm;

@vertex fn place(corner: Corner) -> @builtin(position) vec4f { return scene.view * vec4f(corner.place, 1); }
// Paints the sky.
@fragment fn paint() -> @location(0) vec4f { return palette[0] * gain; }
@compute @workgroup_size(lanes, ROWS) fn step() { atomicAdd(&swarm.count, 1u); }
`

/** Fails to compile unless both types are the same. */
export const SAME = `
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false
const same = <A, B>(..._: Same<A, B> extends true ? [] : ['they differ']) => {}`
