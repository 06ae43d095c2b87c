import { reservedNames } from '../shared/reserved.js'

/** C++'s keywords, and what `metal_stdlib` and `using namespace metal` bring into scope. */
export const isReservedInMsl = reservedNames(
  `alignas alignof and and_eq asm auto bitand bitor break case catch class compl concept const const_cast
  consteval constexpr constinit continue decltype default delete do dynamic_cast else enum explicit export
  extern false final for friend goto if inline mutable namespace new noexcept not not_eq nullptr operator or
  or_eq override private protected public register reinterpret_cast requires restrict return signed sizeof
  static static_assert static_cast struct switch template this thread_local throw true try typedef typeid
  typename typeof union unsigned using virtual void volatile wchar_t char8_t char16_t char32_t while xor xor_eq
  main metal std assert offsetof NULL NAN INFINITY MAXFLOAT
  quad complex imaginary LLONG_MAX LLONG_MIN ULLONG_MAX MAXDOUBLE

  kernel vertex fragment compute mesh object visible stitchable device constant thread threadgroup
  threadgroup_imageblock ray_data object_data access address array array_ref atomic bias border_color
  compare_func component coord filter gradient2d gradient3d gradientcube imageblock interpolant level
  lod_clamp mag_filter matrix max_anisotropy mem_flags min_filter min_lod_clamp mip_filter numeric_limits
  packed_vec patch_control_point raytracing sampler uniform vec fast precise size_t ptrdiff_t intptr_t uintptr_t
  r8unorm r8snorm r16unorm r16snorm rg8unorm rg8snorm rg16unorm rg16snorm rgba8unorm rgba8snorm rgba16unorm
  rgba16snorm rgb10a2 rg11b10f rgb9e5 srgba8unorm
  coherent command_buffer compute_command compute_pipeline_state cull_mode depth_clip_mode depth_stencil_state
  extents interpolation memory_coherence memory_order mesh_grid_properties os_log primitive_type r_address reduction
  render_command render_pipeline_state s_address sparse_color t_address tensor topology triangle_fill_mode
  visible_function_table winding is_function_constant_defined is_null_texture MAXHALF MAXBFLOAT

  bool_constant conditional decay declval enable_if extent false_type initializer_list integral_constant is_arithmetic
  is_array is_const is_convertible is_empty is_enum is_floating_point is_integral is_pointer is_same is_scalar
  is_signed is_unsigned is_vector make_signed make_unsigned nullptr_t rank remove_const remove_cv true_type

  abs absdiff acos acosh addsat all any as_type asin asinh atan atan2 atanh ceil clamp clz copysign cos cosh
  cospi cross ctz determinant dfdx dfdy discard_fragment distance distance_squared divide dot exp exp10 exp2
  extract_bits fabs faceforward fdim floor fma fmax fmax3 fmedian3 fmin fmin3 fmod fract frexp fwidth
  get_num_samples get_sample_position hadd ilogb insert_bits isfinite isinf isnan isnormal isordered
  isunordered ldexp length length_squared log log10 log2 mad24 madhi madsat max max3 median3 min min3 mix
  modf mul24 mulhi nextafter normalize popcount pow powr reflect refract reverse_bits rhadd rint rotate
  round rsqrt saturate select sign signbit sin sincos sinh sinpi smoothstep sqrt step subsat tan tanh tanpi
  threadgroup_barrier transpose trunc`,
  /^(?:(?:packed_)?(?:bool|u?char|u?short|u?int|u?l?long|half|bfloat|float|double)(?:\d+(?:x\d|_t)?)?$|quad_(?:a(?:ctive|ll|n[dy])|ballot|broadcast|is_|m(?:ax|in)$|or$|pr(?:efix|oduct)|shuffle|sum$|vote|xor)|(?:texture|depth)(?:[123]d|cube|_buffer)|(?:atomic|memory_order|memory_scope|thread_scope|rasterization_rate_map|simd|simdgroup|pack_(?:float|half)_to|unpack_[su]norm\w*_to|METAL|M|FLT|BFLT|HALF|DBL|CHAR|U?INT|U?SHRT|U?LONG|[SU]CHAR|HUGE|FP)_)/,
)
