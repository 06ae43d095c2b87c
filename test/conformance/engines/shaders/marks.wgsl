#include "./common.wgsl"

@group(0) @binding(0) var<uniform> unbound: f32;
fn needsBinding() -> f32 { return unbound; }

// GLSL has one of these names, and three the other.
fn main(größe: u32, texture: bool) -> f32 { return select(0, ramp(i32(größe)), texture); }
fn half() -> f32 { return pairOf(1).low; }
fn wave(p: vec2f) -> f32 { return p.y; }

@fragment fn shade() -> @location(0) vec4f { return vec4f(needsBinding()); }
