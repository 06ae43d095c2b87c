// The words of WGSL other than its functions, with what each is for.
import type { WgslBuiltinValue } from '../compiler.js'

export const ATTRIBUTES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    align: 'Starts a member at a multiple of so many bytes.',
    size: 'Gives a member so many bytes, with padding after its value.',
    group: 'The bind group that holds a resource.',
    binding: "A resource's number within its bind group.",
    id: 'The number by which a pipeline sets an override.',
    location: 'The slot of a vertex attribute, of a value passed between stages, or of a colour target.',
    blend_src: 'Which of the two sources of dual-source blending an output is.',
    builtin: 'Ties an input or an output to a value that the GPU knows.',
    interpolate: 'How a value is blended across a triangle, and where in a pixel it is taken.',
    invariant: 'Makes the same code give the very same position in every pipeline.',
    vertex: 'Makes a function the entry point of a vertex stage.',
    fragment: 'Makes a function the entry point of a fragment stage.',
    compute: 'Makes a function the entry point of a compute stage.',
    workgroup_size: 'How many invocations a workgroup has along x, y and z.',
    subgroup_size: 'How many invocations a subgroup must have.',
    must_use: "Makes it an error to ignore a function's result.",
    diagnostic: 'Sets the severity of a rule within this code.',
    if: 'Keeps what follows only if a condition holds.',
    elif: 'Keeps what follows if no earlier branch was kept, and a condition holds.',
    else: 'Keeps what follows if no earlier branch was kept.',
  }),
)

/** Those that a member, a parameter or a result cannot have. */
export const DECLARATION_ATTRIBUTES: ReadonlySet<string> = new Set(
  'group binding id vertex fragment compute workgroup_size subgroup_size must_use diagnostic'.split(' '),
)

/** Address spaces, and the types whose names say little. */
export const WORD_SUMMARIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    function: 'Memory that lasts for one call of a function.',
    private: 'Memory of which each invocation has its own copy.',
    workgroup: 'Memory that the invocations of one workgroup share. It starts as zeros.',
    uniform: 'A small buffer that the host fills, and that the shader only reads.',
    storage: 'A buffer of any length. Writing to it needs the access mode `read_write`.',
    immediate: 'A few bytes that the host sets in a pass, with no buffer.',
    atomic: 'An integer that invocations can change at once, through the `atomic` functions only.',
    sampler: 'How a texture is filtered and wrapped.',
    sampler_comparison: 'Compares the texels of a depth texture with a reference, as for shadows.',
  }),
)

export const BUILTIN_VALUE_SUMMARIES: Readonly<Record<WgslBuiltinValue, string>> = {
  vertex_index: 'The number of this vertex in the draw, or its entry in the index buffer.',
  instance_index: 'The number of this instance in the draw.',
  position:
    'Out of a vertex stage, the place in clip space. Into a fragment stage, the place in pixels, with depth in z.',
  clip_distances: 'The distance to each clip plane. What lies at a negative one is cut away.',
  front_facing: 'Whether this fragment is on the front of its triangle.',
  frag_depth: "The depth to test and write in place of the triangle's own.",
  primitive_index: 'The number of this triangle, line or point in its instance.',
  sample_index: 'Which sample of the pixel this is. Reading it runs the shader for each sample.',
  sample_mask: 'A bit for each sample of the pixel that the fragment covers.',
  local_invocation_id: 'The place of this invocation in its workgroup.',
  local_invocation_index: 'The place of this invocation in its workgroup, as one number.',
  global_invocation_id: 'The place of this invocation in the whole dispatch.',
  global_invocation_index: 'The place of this invocation in the whole dispatch, as one number.',
  workgroup_id: 'The place of this workgroup in the dispatch.',
  workgroup_index: 'The place of this workgroup in the dispatch, as one number.',
  num_workgroups: 'How many workgroups the dispatch has along each axis.',
  subgroup_invocation_id: 'The place of this invocation in its subgroup.',
  subgroup_size: 'How many invocations a subgroup has.',
  subgroup_id: 'The place of this subgroup in its workgroup.',
  num_subgroups: 'How many subgroups a workgroup has.',
}

// biome-ignore format: a list for each place
export const KEYWORDS = {
  module: ['fn', 'struct', 'var', 'const', 'override', 'alias', 'const_assert', 'enable', 'requires', 'diagnostic', 'import'],
  statement: [
    'let', 'var', 'const', 'return', 'if', 'else', 'for', 'while', 'loop', 'switch', 'case', 'default', 'break',
    'continue', 'continuing', 'discard', 'const_assert',
  ],
  expression: ['true', 'false'],
} as const

export const SEVERITIES = ['error', 'warning', 'info', 'off'] as const
