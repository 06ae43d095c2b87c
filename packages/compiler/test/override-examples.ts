// Kernels whose overrides are set after translation. Each has its words of `out` for several sets of values.

const MIN = -(2 ** 31)
const MAX = 2 ** 31 - 1

const kernel = (declarations, body, size = '1', parameters = '') => `
  @group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
  ${declarations}
  @compute @workgroup_size(${size}) fn main(${parameters}) { ${body} }`

const INDEX = '@builtin(local_invocation_index) index: u32'

/** The last index of an array shows its length, and what is read there shows that the index was kept inside. */
const measuring = (declarations, length) =>
  kernel(
    `${declarations} var<workgroup> cells: array<u32, ${length}>;`,
    `for (var i = 0u; i < 64; i++) { cells[i] += 1; }
     let last = out[7] + 1000; out[0] = 65 - cells[last]; out[1] = cells[last];`,
  )
const measured = (length) => [length, 65 - length]

const signedLength = (length, ...runs) => [
  `a length of ${length}`,
  measuring('override a: i32; override b: i32;', length),
  ...runs.map(([a, b, count]) => [{ a, b }, measured(count)]),
]

// biome-ignore format: a row for each run
const TABLE = [
  [
    'each type, with and without a value',
    kernel(
      '@id(7) override on = true; override count = 3u; override shift = -2; override gain = 0.5;',
      'out[0] = u32(on); out[1] = count; out[2] = u32(shift); out[3] = bitcast<u32>(gain);',
    ),
    [{}, [1, 3, -2, 0x3f000000]],
    [{ on: false, count: 2 ** 32 - 1, shift: MIN, gain: -0.1 }, [0, -1, MIN, 0xbdcccccd]],
  ],
  [
    'defaults that follow other overrides',
    kernel(
      'override side = 2u; override area = side * side; override root = sqrt(f32(area)); override big = root > 2.5;',
      'out[0] = area; out[1] = u32(round(root)); out[2] = u32(big);',
    ),
    [{}, [4, 2, 0]],
    [{ side: 5 }, [25, 5, 1]],
    [{ side: 5, area: 0 }, [0, 0, 0]],
    [{ area: 1, big: true }, [1, 1, 1]],
    [{ side: 5, root: 0 }, [25, 0, 0]],
    [{ side: 5, root: 1, big: false }, [25, 1, 0]],
  ],
  [
    'private variables that start from overrides',
    kernel(
      `override n: i32; struct Pair { a: i32, b: array<f32, 40> }
       var<private> pair = Pair(100 / n, array<f32, 40>()); var<private> lanes = vec2(n, countOneBits(n));
       fn bump(p: ptr<private, i32>) { *p += 1; }`,
      'let p = &pair; bump(&p.a); out[0] = u32(pair.a); out[1] = u32(lanes.x); out[2] = u32(lanes.y);',
    ),
    [{ n: 7 }, [15, 7, 3]],
    [{ n: 0 }, [101, 0, 0]],
  ],
  [
    'division, shifts and overflow',
    kernel(
      'override a = 8; override b = 2;',
      `out[0] = u32(a / b); out[1] = u32(a % b); out[2] = u32(a) / u32(b); out[3] = u32(a << u32(b));
       out[4] = u32(a >> u32(b)); out[5] = u32(a + b); out[6] = u32(a * b); out[7] = u32(-a);`,
    ),
    [{}, [4, 0, 4, 32, 2, 10, 16, -8]],
    [{ b: 0 }, [8, 0, 8, 8, 8, 8, 0, -8]],
    [{ a: MIN, b: -1 }, [MIN, 0, 0, 0, -1, MAX, MIN, MIN]],
    [{ a: -7, b: 33 }, [0, -7, 130150523, -14, -4, 26, -231, 7]],
  ],
  [
    'unsigned arithmetic that wraps, as in a hash',
    kernel(
      'override seed = 1u; override big = 0xfffffffdu; override mixed = seed * big;',
      `out[0] = seed * 747796405u + 2891336453u; out[1] = 3 - big; out[2] = big / 0x10000000; out[3] = mixed;
       out[4] = (vec2(seed) * vec2(big)).y; out[5] = u32(f32(seed) == 4294967296.0); out[6] = big % 1000;`,
    ),
    [{ seed: 0xffffffff }, [2143540048, 6, 15, 3, 3, 1, 293]],
  ],
  [
    'indices, and loops that their defaults keep in bounds',
    kernel(
      'override at = 1; override laps = 2u; override far = 1.0;',
      `var four = array(0u, 0u, 0u, 0u); for (var i = 0u; i < laps; i++) { four[i] += 1; }
       out[0] = four[3]; out[1] = array(5u, 6u, 7u)[at]; out[2] = vec3(1u, 2u, 3u)[at]; out[3] = u32(far); out[at + 3] = 9;`,
    ),
    [{}, [0, 6, 2, 1, 9]],
    [{ at: 100, laps: 7, far: -1e20 }, [4, 7, 3, 0, 0, 0, 0, 9]],
    [{ at: -9, laps: 0 }, [0, 7, 3, 1, 0, 0, 0, 9]],
  ],
  [
    'constant matrices and arrays that only overrides index',
    kernel(
      'override column = 0; override row = 1;',
      'out[0] = u32(mat2x2f(1, 2, 3, 4)[column][row]); out[1] = array(array(1u, 2u), array(3u, 4u))[column][row];',
    ),
    [{}, [2, 2]],
    [{ column: 5, row: 0 }, [3, 3]],
  ],
  [
    'a workgroup larger than its default',
    kernel(
      'override width = 2; var<workgroup> seen: array<atomic<u32>, 2>;',
      'atomicAdd(&seen[index], 1); workgroupBarrier(); if index == 0 { out[0] = atomicLoad(&seen[0]); out[1] = atomicLoad(&seen[1]); }',
      'width',
      INDEX,
    ),
    [{}, [1, 1]],
    [{ width: 40 }, [1, 39]],
  ],
  [
    'workgroup memory starts as zero at any size',
    kernel(
      `override width = 1u; override count = 1u; struct Cell { m: mat2x2f, tags: array<u32, 3> }
       var<workgroup> cells: array<Cell, count>; var<workgroup> rows: array<vec3u, count * 2>; var<workgroup> dirt: atomic<u32>;
       fn sum(p: ptr<workgroup, array<Cell, count>>, i: u32) -> u32 { return p[i].tags[2] | bitcast<u32>(p[i].m[1].y); }`,
      `for (var i = index; i < count; i += width * 2) { atomicOr(&dirt, sum(&cells, i) | rows[2 * i + 1].z | 1); }
       workgroupBarrier(); if index == 0 { out[0] = atomicLoad(&dirt); }`,
      'width, 2',
      INDEX,
    ),
    [{}, [1]],
    [{ width: 3, count: 100 }, [1]],
    [{ width: 32, count: 5 }, [1]],
  ],
  [
    'a linear index over a workgroup of open size',
    kernel(
      'override width = 1;',
      'if id.x == 0 { out[id.y] = linear; }',
      'u32(width), 3',
      '@builtin(global_invocation_id) id: vec3u, @builtin(global_invocation_index) linear: u32',
    ),
    [{ width: 5 }, [0, 5, 10]],
  ],
  [
    'a length that is an override with a dependent default',
    measuring('override total = 24u; override parts = 4u; override each = total / parts;', 'each'),
    [{}, measured(6)],
    [{ parts: 2 }, measured(12)],
    [{ parts: 0, each: 1 }, measured(1)],
  ],
  [
    'a length that a switch chooses',
    measuring('override n = 2u; override wide = n > 4 && 64 / n < 9;', 'select(3u, 9u, wide) + u32(!wide | bool(n & 1))'),
    [{}, measured(4)],
    [{ n: 8 }, measured(9)],
    [{ n: 3, wide: true }, measured(10)],
  ],
  [
    'a constant index beyond an open length',
    kernel('override n = 9u; var<workgroup> cells: array<u32, n>;', 'cells[5] = 7; out[0] = cells[out[7] + 1];'),
    [{}, [0]],
    [{ n: 2 }, [7]],
  ],
  signedLength('a * b - -a', [3, 4, 15], [-3, -4, 9], [MAX, -3, 2]),
  signedLength('(u32(a) * u32(b)) / 0x10000000 + u32(u32(a) + u32(b) < 9) + (0 - u32(a)) % 7', [MAX, MAX, 3], [-3, 5, 19]),
  signedLength('a / b + a % b + 9', [7, 2, 13], [-7, 2, 5], [7, -2, 7], [-8, -3, 9], [MIN, MAX, 7]),
  signedLength('a / b + 2', [MAX - 1, MAX, 2], [MIN + 5, MAX, 2], [MAX, 2 ** 26, 33]),
  signedLength('(a << u32(b)) + (-64 >> u32(b)) + (~a & 1)', [16, 2, 49], [1, 5, 30]),
  signedLength('clamp(abs(a), min(b, 2), max(b, 5)) ^ bitcast<i32>(u32(b) | 8u)', [-9, 1, 12], [0, 7, 13]),
]

export const OVERRIDE_EXAMPLES = TABLE.flatMap(([name, source, ...runs]) =>
  runs.map(([overrides, words]) => ({ id: `${name} ${JSON.stringify(overrides)}`, source, overrides, words })),
)
