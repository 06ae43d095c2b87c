// Draws the columns' depth, as the sun sees them.

import super::lib::column::{Column, Vertex, place};
import super::lib::scene::world;

@vertex
fn project(vertex: Vertex, column: Column) -> @builtin(position) vec4f {
  return world.worldToSun * vec4f(place(vertex, column), 1.0);
}
