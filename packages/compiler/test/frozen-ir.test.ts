import { describe, expect, test } from 'vitest'
import { analyze, compile, reflect } from '../src/index.js'
import { moduleOf } from './lowering.js'

/** Caches of pure values, which may fill at any time. */
const CACHES = new Set(['derived', 'overloads'])

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return
  const parts = Object.entries(value).flatMap(([key, part]) => (CACHES.has(key) ? [] : [part]))
  if (value instanceof Set || value instanceof Map) {
    parts.push(...value)
    // Freezing does not reach their entries.
    for (const method of ['add', 'set', 'delete', 'clear']) value[method] = undefined
  }
  Object.freeze(value)
  parts.forEach(deepFreeze)
}

const COMPUTE = `
enable subgroups;
override size = 4;
const TABLE = array(1, 2, 3);
struct Particle { at: vec3f, mass: f32, turn: mat2x2f }
@group(0) @binding(0) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(1) var<uniform> first: Particle;
var<workgroup> sums: array<atomic<i32>, size>;
var<private> laps = size;
fn push(p: ptr<storage, Particle, read_write>, by: f32) { (*p).at.x += by; }
fn next() -> i32 { laps++; return laps; }
@compute @workgroup_size(size) fn main(@builtin(local_invocation_index) i: u32, @builtin(subgroup_size) width: u32) {
  let p = &particles[i];
  *p = first;
  for (var j = 0; j < next() / laps; j++) {
    switch j { case 1 { continue; } default { push(p, f32(TABLE[j])); } }
  }
  atomicAdd(&sums[i], i32(subgroupBallot(i < width).x));
}`

const FRAGMENT = `
@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
struct Out { @location(0) colour: vec4f, @builtin(frag_depth) depth: f32 }
fn look(t: texture_2d<f32>, at: vec2f) -> vec4f { return textureSample(t, linear, at); }
@fragment fn main(@builtin(position) at: vec4f) -> Out {
  if at.x > 1 { discard; }
  return Out(look(image, at.xy) + textureLoad(image, vec2i(at.xy), 0), dpdy(at.z));
}`

describe.each(['wgsl', 'msl', 'hlsl', 'glsl', 'spirv'])('a frozen module compiles to %s', (target) => {
  test.each([
    ['compute', COMPUTE, { overrides: { size: 8 } }],
    ['fragment', FRAGMENT, { sourceMap: true }],
    ['minified', FRAGMENT, { minify: target !== 'spirv' }],
  ])('%s', (_, source, options) => {
    const shader = analyze(source)
    deepFreeze(moduleOf(shader))
    expect(compile(shader, { target, ...options })).toEqual(compile(source, { target, ...options }))
    expect(reflect(shader)).toEqual(reflect(source))
  })
})
