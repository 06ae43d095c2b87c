struct App { tint: vec3f, angle: f32 }
@group(0) @binding(0) var<uniform> app: App;

const AMBIENT = 0.25;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) place: vec3f,
  @location(1) normal: vec3f,
}

fn turned(v: vec3f) -> vec3f {
  let c = cos(app.angle);
  let s = sin(app.angle);
  return mat3x3f(1, 0, 0, 0, 0.88, 0.47, 0, -0.47, 0.88) * mat3x3f(c, 0, -s, 0, 1, 0, s, 0, c) * v;
}

@vertex fn place(@location(0) positions: vec3f, @location(1) normals: vec3f) -> Varyings {
  let p = turned(positions);
  let distance = 5 - p.z;
  // As in WebGPU, depth runs from 0 at the near plane.
  return Varyings(vec4f(p.xy * 2.5, distance - 1, distance), positions, turned(normals));
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f {
  let light = AMBIENT + 0.75 * saturate(dot(normalize(in.normal), normalize(vec3f(1, 2, 2))));
  return vec4f(mix(app.tint, in.place * 0.5 + 0.5, 0.6) * light, 1);
}
