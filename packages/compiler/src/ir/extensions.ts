/** What an `enable` directive can name. */
export const EXTENSIONS = [
  'f16',
  'clip_distances',
  'dual_source_blending',
  'subgroups',
  'primitive_index',
  'subgroup_size_control',
  'atomic_vec2u_min_max',
] as const

export type Extension = (typeof EXTENSIONS)[number]
