import super::scene::world;

/// A corner of the one mesh that all columns share. Its top is at y = 0.
struct Vertex {
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
}

/// One instance of the mesh.
struct Column {
  /// The middle of its top.
  @location(2) top: vec3f,
  /// How much light it gives off.
  @location(3) glow: f32,
  @location(4) tint: vec3f,
  /// The mean height of its neighbours.
  @location(5) ground: f32,
}

/// Where a vertex is in the world. A slow swell runs through the columns, and the sea cuts them off at y = 0.
fn place(vertex: Vertex, column: Column) -> vec3f {
  let swell = 1.0 + 0.08 * sin(length(column.top.xz) * 0.45 - world.time * 0.8);
  let point = column.top * vec3f(1.0, swell, 1.0) + vertex.position;
  return vec3f(point.x, max(point.y, 0.0), point.z);
}
