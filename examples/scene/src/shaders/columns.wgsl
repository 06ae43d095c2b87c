// Draws the columns: textured, lit by the sun and the sky, and in each other's shadow.

import super::lib::column::{Column, Vertex, place};
import super::lib::light::{SUNLIGHT, sky, sunshine};
import super::lib::scene::{camera, world};

const EMBER = vec3f(4.5, 0.85, 0.08);

@group(0) @binding(4) var stone: texture_2d<f32>;
@group(0) @binding(5) var tiled: sampler;

struct Surface {
  @builtin(position) position: vec4f,
  @location(0) point: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
  @location(3) tint: vec3f,
  @location(4) glow: f32,
  @location(5) aboveGround: f32,
  @location(6) drop: f32,
}

@vertex
fn project(vertex: Vertex, column: Column) -> Surface {
  let point = place(vertex, column);
  // The texture lies flat on the top, and hangs from there down each side.
  let drop = place(Vertex(), column).y - point.y;
  let uv = column.top.zx * 0.37 + (vertex.position.xz + vertex.normal.xz * drop * 0.6) * 0.3;
  let position = camera.worldToClip * vec4f(point, 1.0);
  return Surface(position, point, vertex.normal, uv, column.tint, column.glow, point.y - column.ground, drop);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let normal = normalize(surface.normal);
  let view = normalize(surface.point - camera.position);
  let grain = textureSample(stone, tiled, surface.uv).rgb;
  let dry = mix(0.35, 1.0, smoothstep(0.05, 0.3, surface.point.y));
  let albedo = grain * surface.tint * dry;

  let sun = SUNLIGHT * sunshine(surface.point + normal * 0.06) * saturate(dot(normal, world.sun));
  let open = mix(0.35, 1.0, smoothstep(-0.9, 0.4, surface.aboveGround));
  let ambient = (sky(normalize(normal + vec3f(0.0, 0.25, 0.0))) + vec3f(0.04, 0.1, 0.2)) * open;
  let gloss = pow(saturate(dot(normal, normalize(world.sun - view))), 40.0) * grain.r;
  let veins = EMBER * surface.glow * (1.15 - grain.g) * exp(-surface.drop * 1.2);

  let colour = albedo * (sun + ambient) + sun * gloss * 0.6 + veins;
  let haze = 1.0 - exp(-pow(distance(surface.point, camera.position) / 220.0, 2.0));
  return vec4f(mix(colour, sky(view), haze), 1.0);
}
