import { reservedNames } from '../shared/reserved.js'

const isWord = reservedNames(
  `alignas alignof and asm_fragment auto break case catch cbuffer centroid char class column_major compile
  compile_fragment const const_cast constexpr continue decltype default delete discard do dynamic_cast else enum
  explicit export extern false for friend fxgroup globallycoherent goto groupshared if in indices inline inout
  interface line lineadj linear long matrix mutable namespace new noexcept nointerpolation noperspective not nullptr NULL
  operator or out packoffset payload point precise primitives private protected public register reinterpret_cast
  reordercoherent return row_major sample sampler sampler1D sampler2D sampler3D samplerCUBE sampler_state shared short signed sizeof snorm
  stateblock stateblock_state static static_assert static_cast string struct switch tbuffer technique10
  technique11 template texture this throw triangle triangleadj true try typedef typeid typename typeof uniform union unorm
  unsigned using vector vertexfragment vertices pixelfragment virtual void volatile while xor center hlsl std dx vk

  BlendState Buffer ByteAddressBuffer CompileShader ComputeShader ConstantBuffer DepthStencilState
  DepthStencilView DomainShader GeometryShader HullShader InputPatch LineStream OutputPatch PixelShader
  PointStream RasterizerState RayDesc RayQuery RaytracingAccelerationStructure RenderTargetView
  ResourceDescriptorHeap SamplerComparisonState SamplerDescriptorHeap SamplerState StructuredBuffer
  AppendStructuredBuffer ConsumeStructuredBuffer TriangleStream VertexShader Texture TextureBuffer

  abort abs acos all any asdouble asfloat asfloat16 asin asint asint16 asuint asuint16 atan atan2 ceil clamp
  clip cos cosh countbits cross ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine degrees determinant distance dot
  dot2add dst errorf exp exp2 f16tof32 f32tof16 faceforward firstbithigh firstbitlow floor fma fmod frac frexp fwidth
  isfinite isinf isnan isnormal ldexp length lerp lit log log10 log2 mad max min modf msad4 mul noise normalize pow printf
  radians rcp reflect refract reversebits round rsqrt saturate select sign sin sincos sinh smoothstep sqrt step
  tan tanh transpose trunc Barrier CheckAccessFullyMapped D3DCOLORtoUBYTE4 NonUniformResourceIndex`,
  /^(?:(?:bool|u?int|dword|half|float|double|min1\d(?:float|u?int))(?:\d+_t)?(?:\d(?:x\d)?)?$|(?:RW|RasterizerOrdered|Feedback)?[Tt]exture(?:[123]D|Cube|CUBE)|RW\w*Buffer$|tex(?:[123]D|CUBE)|Wave[A-Z]|Quad(?:Read|All|Any)|Interlocked|(?:All|Device|Group)MemoryBarrier|EvaluateAttribute|GetRenderTarget|SV_)/,
)

/** FXC reads these in any case. */
const ANY_CASE = /^(?:asm|decl|pass|technique|dword|float|matrix|string|vector|pixelshader|vertexshader)$/i

export const isReservedInHlsl = (name: string): boolean => isWord(name) || ANY_CASE.test(name)
