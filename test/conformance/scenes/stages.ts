// What passes between the host, the vertex stage, the fragment stage and the targets.
import { type Case, COVERING, results, TARGET_SIZE, target, WHOLE_TRIANGLE } from './case.js'

const PIXELS = TARGET_SIZE ** 2

// Two triangles that overlap, wound either way, with depth and w that vary. No edge crosses a pixel's centre.
const TRIANGLES = `
const CORNERS = array(
  vec4f(-0.93, -0.81, 0.1, 1), vec4f(1.7, -1.43, 1.8, 2), vec4f(-1.1, 3.83, 1.2, 4),
  vec4f(0.97, 0.91, 0.2, 1), vec4f(1.83, -1.9, 0.2, 2), vec4f(-0.71, 0.13, 0.8, 1),
);
fn tint(i: u32) -> vec4f { return vec4f(f32(i), f32(i % 3), f32(i / 3), 0.5); }`

const PLAIN = `${TRIANGLES}
@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return CORNERS[i]; }`

function drawing(id: string, source: string, { pass = {}, textures = {}, ...more } = {}): Case {
  const vertex = source.includes('fn cover') ? { entries: ['cover', 'shade'], counts: WHOLE_TRIANGLE } : {}
  return {
    id,
    source,
    textures: { color: target('rgba32float'), ...textures },
    passes: [{ entries: ['place', 'shade'], counts: [6, 1, 0, 0], colors: ['color'], ...vertex, ...pass }],
    tolerance: 0.001,
    ...more,
  }
}

const WITH_DEPTH = { textures: { depth: target('depth32float') }, pass: { depth: 'depth' } }
const shading = (parameters: string, body: string) =>
  `@fragment fn shade(${parameters}) -> @location(0) vec4f { ${body} }`
const POSITION = '@builtin(position) p: vec4f'

const interpolated = (how: string, type = 'vec4f', value = 'tint(i)') =>
  drawing(
    `${type} interpolated as ${how}`,
    `${TRIANGLES}
struct Between { @location(3) @interpolate(${how}) v: ${type}, @builtin(position) p: vec4f, @location(1) x: f32 }
@vertex fn place(@builtin(vertex_index) i: u32) -> Between { return Between(${type}(${value}), CORNERS[i], f32(i)); }
${shading('between: Between', 'return vec4f(between.v) + vec4f(0, 0, 0, between.x);')}`,
  )

const derivative = (name: string) =>
  drawing(
    name,
    `${COVERING} ${shading(POSITION, `return ${name}(vec4f(p.xy * vec2f(3, -5), p.x * p.x, p.y * p.y + p.x));`)}`,
  )

const instanced = (counts: number[]) =>
  drawing(
    `instances and attributes, drawn as ${counts.join(' ')}`,
    `struct Inputs { @location(1) shift: vec4f, @builtin(instance_index) instance: u32 }
struct Between { @builtin(position) p: vec4f, @location(0) v: vec4f }
@vertex fn place(@location(0) corner: vec2f, inputs: Inputs, @builtin(vertex_index) i: u32) -> Between {
  return Between(vec4f(corner + inputs.shift.xy, 0, 1), vec4f(f32(inputs.instance), f32(i), inputs.shift.zw));
}
${shading('@location(0) v: vec4f', 'return v;')}`,
    {
      buffers: {
        corners: Float32Array.from(
          [
            [0, 0],
            [0.9, 0.1],
            [0.1, 0.93],
            [0.83, 0.8],
          ].flatMap((xy) => [...xy, 0, 0]),
        ),
        shifts: Float32Array.from(
          [
            [-1, -1],
            [0, -1],
            [-1, 0],
            [0, 0],
          ].flatMap((xy, i) => [...xy, i + 5, 1]),
        ),
      },
      pass: {
        counts,
        attributes: [
          ['corners', 'vertex'],
          ['shifts', 'instance'],
        ],
      },
    },
  )

const DISCARDING = 'fn maybeDiscard(p: vec4f) { if u32(p.x + 3 * floor(p.y)) % 4 == 1 { discard; } }'

export const stageCases = (): Case[] => [
  drawing('position', `${PLAIN} ${shading(POSITION, 'return p;')}`, WITH_DEPTH),
  drawing('front_facing', `${PLAIN} ${shading('@builtin(front_facing) front: bool', 'return vec4f(f32(front) + 1);')}`),
  drawing(
    'depth outside 0 to 1 is clipped',
    `${COVERING.replace('0.5', 'f32(i) * 2.1 - 0.93')} ${shading(POSITION, 'return p;')}`,
  ),
  ...['perspective', 'linear', 'perspective, centroid', 'linear, sample', 'flat'].map((how) => interpolated(how)),
  ...['vec4i', 'vec4u'].map((type) => interpolated('flat, either', type, 'vec4u(i / 3) + vec4(7, 8, 9, 10)')),
  ...['dpdx', 'dpdy', 'fwidth'].flatMap((name) => ['', 'Coarse', 'Fine'].map((how) => derivative(name + how))),
  instanced([3, 4, 0, 0]),
  instanced([3, 2, 1, 2]),
  drawing(
    'frag_depth, which is clamped',
    `${PLAIN}
struct Outputs { @builtin(frag_depth) depth: f32, @location(0) color: vec4f }
@fragment fn shade(${POSITION}) -> Outputs { return Outputs(p.x / 4 - p.z - 0.2, p); }`,
    WITH_DEPTH,
  ),
  drawing(
    'several targets',
    `${PLAIN}
struct Outputs { @location(2) c: u32, @location(0) a: vec4f, @location(1) b: vec2i }
@fragment fn shade(${POSITION}) -> Outputs { return Outputs(u32(p.y) + 9, p, -vec2i(p.xy)); }`,
    { textures: { b: target('rg32sint'), c: target('r32uint') }, pass: { colors: ['color', 'b', 'c'] } },
  ),
  drawing(
    'derivatives after a discard',
    `${COVERING} ${DISCARDING}
${shading(POSITION, 'maybeDiscard(p); let v = p.xy * p.xy; return vec4f(dpdx(v), dpdy(v));')}`,
  ),
  drawing(
    'no write after a discard',
    `${COVERING} ${DISCARDING}
struct Seen { count: atomic<u32>, pixels: array<vec4u> }
@group(0) @binding(0) var<storage, read_write> seen: Seen;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, write>;
@fragment fn shade(${POSITION}) -> @location(0) vec4f {
  let pixel = &seen.pixels[u32(p.x) + ${TARGET_SIZE} * u32(p.y)];
  pixel.x = 1;
  maybeDiscard(p);
  pixel.y = 2;
  atomicAdd(&seen.count, 1);
  textureStore(image, vec2u(p.xy), vec4u(3));
  return dpdx(p);
}`,
    { buffers: { seen: results('u32', PIXELS + 1) }, textures: { image: target('r32uint') } },
  ),
  drawing(
    'a discard in a loop',
    `${COVERING} ${shading(POSITION, 'var v = p; for (var i = 0.0; i < p.x; i += 2) { if i > p.y { discard; } v += i; } return v;')}`,
  ),
  drawing(
    'sample_mask',
    `${COVERING}
struct Outputs { @location(0) color: vec4f, @builtin(sample_mask) mask: u32 }
@fragment fn shade(${POSITION}, @builtin(sample_mask) mask: u32) -> Outputs {
  return Outputs(vec4f(f32(mask)), u32(p.x + p.y));
}
@group(0) @binding(0) var color: texture_multisampled_2d<f32>;
@group(0) @binding(1) var<storage, read_write> out: array<vec4f>;
@compute @workgroup_size(${PIXELS}) fn main(@builtin(local_invocation_index) i: u32) {
  for (var n = 0; n < 4; n++) { out[i][n] = textureLoad(color, vec2(i % ${TARGET_SIZE}, i / ${TARGET_SIZE}), n).x; }
}`,
    {
      buffers: { out: results('f32', PIXELS) },
      textures: { color: target('rgba16float', 4) },
      passes: [
        { entries: ['cover', 'shade'], counts: WHOLE_TRIANGLE, colors: ['color'] },
        { entries: ['main'], counts: [1, 1, 1] },
      ],
    },
  ),
  drawing(
    'clip_distances',
    `enable clip_distances; ${TRIANGLES}
struct Placed { @builtin(position) p: vec4f, @builtin(clip_distances) distances: array<f32, 2> }
@vertex fn place(@builtin(vertex_index) i: u32) -> Placed {
  return Placed(CORNERS[i], array(CORNERS[i].x + 0.4, 0.9 - CORNERS[i].y));
}
${shading(POSITION, 'return p;')}`,
  ),
  drawing(
    'a uniform buffer and immediates in both stages, with frag_depth',
    `${TRIANGLES}
struct Pushed { shift: vec2f, scale: f32, depth: f32 }
var<immediate> pushed: Pushed;
@group(1) @binding(2) var<uniform> turn: mat2x2f;
@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(turn * CORNERS[i].xy + pushed.shift, CORNERS[i].zw);
}
struct Outputs { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
@fragment fn shade() -> Outputs { return Outputs(vec4f(turn[1], pushed.shift) * pushed.scale, pushed.depth); }`,
    {
      ...WITH_DEPTH,
      buffers: { immediates: Float32Array.of(0.21, -0.13, 3, 0.25), turn: Float32Array.of(0, 1, -1, 0) },
    },
  ),
]
