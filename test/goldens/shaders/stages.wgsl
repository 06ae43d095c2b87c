// The interface between stages: attributes, interpolation, built-in values, and a discard before a derivative.

struct Passed {
  @builtin(position) @invariant position: vec4f,
  @location(0) uv: vec2f,
  @location(2) @interpolate(flat, either) layer: u32,
  @location(1) @interpolate(perspective, centroid) fade: f32,
}

struct Painted {
  @location(0) color: vec4f,
  @location(1) layer: u32,
  @builtin(frag_depth) depth: f32,
}

@vertex
fn place(@location(0) corner: vec3f, @builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Passed {
  return Passed(vec4f(corner, 1), corner.xy, instance, f32(vertex & 1));
}

@fragment
fn paint(passed: Passed, @builtin(front_facing) front: bool) -> Painted {
  if !front {
    discard;
  }
  return Painted(vec4f(dpdy(passed.uv), passed.position.y, passed.fade), passed.layer, passed.position.z);
}
