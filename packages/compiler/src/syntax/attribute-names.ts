// biome-ignore format: a row for each family
/** A bit for each attribute that WGSL knows, in the order of `ATTRIBUTE_NAMES`. */
export const enum Attr {
  None = 0,
  Align = 1 << 0, Size = 1 << 1, Group = 1 << 2, Binding = 1 << 3, Id = 1 << 4,
  Location = 1 << 5, BlendSource = 1 << 6, Builtin = 1 << 7, Interpolate = 1 << 8, Invariant = 1 << 9,
  Vertex = 1 << 10, Fragment = 1 << 11, Compute = 1 << 12, WorkgroupSize = 1 << 13, SubgroupSize = 1 << 14,
  MustUse = 1 << 15, Diagnostic = 1 << 16,

  Stage = Vertex | Fragment | Compute,
  StageIO = Builtin | Location | Interpolate | Invariant,
  TakesWords = Builtin | Interpolate | Diagnostic,
  TakesNothing = Stage | Invariant | MustUse,
}

// biome-ignore format: a row for each family
export const ATTRIBUTE_NAMES: readonly string[] = [
  'align', 'size', 'group', 'binding', 'id',
  'location', 'blend_src', 'builtin', 'interpolate', 'invariant',
  'vertex', 'fragment', 'compute', 'workgroup_size', 'subgroup_size',
  'must_use', 'diagnostic',
]

const BITS = new Map(ATTRIBUTE_NAMES.map((name, index) => [name, 1 << index]))

export const attributeBit = (name: string): Attr => BITS.get(name) ?? Attr.None
