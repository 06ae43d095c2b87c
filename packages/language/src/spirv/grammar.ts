// The part of SPIR-V's grammar that the compiler writes without debug records.

type Numbering = Record<string, number>

/** Opcodes, under the operands that they take. Any further operands are ids. A capital names an enumeration. */
// biome-ignore format: a table
export const OPCODES: Record<string, Numbering> = {
  'type result': {
    Undef: 1, ConstantTrue: 41, ConstantFalse: 42, ConstantComposite: 44, ConstantNull: 46, FunctionParameter: 55,
    FunctionCall: 57, Load: 61, AccessChain: 65, VectorExtractDynamic: 77, CompositeConstruct: 80, Transpose: 84,
    SampledImage: 86, ImageQuerySizeLod: 103, ImageQuerySize: 104, ImageQueryLevels: 106, ImageQuerySamples: 107,
    ConvertFToU: 109, ConvertFToS: 110, ConvertSToF: 111, ConvertUToF: 112, FConvert: 115, QuantizeToF16: 116,
    Bitcast: 124, SNegate: 126, FNegate: 127, IAdd: 128, FAdd: 129, ISub: 130, FSub: 131, IMul: 132, FMul: 133,
    UDiv: 134, SDiv: 135, FDiv: 136, UMod: 137, SRem: 138, FRem: 140, VectorTimesScalar: 142, MatrixTimesScalar: 143,
    VectorTimesMatrix: 144, MatrixTimesVector: 145, MatrixTimesMatrix: 146, Dot: 148, Any: 154, All: 155,
    LogicalEqual: 164, LogicalNotEqual: 165, LogicalOr: 166, LogicalAnd: 167, LogicalNot: 168, Select: 169,
    IEqual: 170, INotEqual: 171, UGreaterThan: 172, SGreaterThan: 173, UGreaterThanEqual: 174, SGreaterThanEqual: 175,
    ULessThan: 176, SLessThan: 177, ULessThanEqual: 178, SLessThanEqual: 179, FOrdEqual: 180, FUnordNotEqual: 183,
    FOrdLessThan: 184, FOrdGreaterThan: 186, FOrdLessThanEqual: 188, FOrdGreaterThanEqual: 190,
    ShiftRightLogical: 194, ShiftRightArithmetic: 195, ShiftLeftLogical: 196, BitwiseOr: 197, BitwiseXor: 198,
    BitwiseAnd: 199, Not: 200, BitReverse: 204, BitCount: 205, DPdx: 207, DPdy: 208, Fwidth: 209, DPdxFine: 210,
    DPdyFine: 211, FwidthFine: 212, DPdxCoarse: 213, DPdyCoarse: 214, FwidthCoarse: 215, AtomicLoad: 227,
    AtomicExchange: 229, AtomicCompareExchange: 230, AtomicIAdd: 234, AtomicISub: 235, AtomicSMin: 236,
    AtomicUMin: 237, AtomicSMax: 238, AtomicUMax: 239, AtomicAnd: 240, AtomicOr: 241, AtomicXor: 242, Phi: 245,
    GroupNonUniformElect: 333, GroupNonUniformAll: 334, GroupNonUniformAny: 335, GroupNonUniformBroadcast: 337,
    GroupNonUniformBroadcastFirst: 338, GroupNonUniformBallot: 339, GroupNonUniformShuffle: 345,
    GroupNonUniformShuffleXor: 346, GroupNonUniformShuffleUp: 347, GroupNonUniformShuffleDown: 348,
    GroupNonUniformQuadBroadcast: 365, GroupNonUniformQuadSwap: 366,
  },
  string: { Extension: 10 },
  'result string': { ExtInstImport: 11 },
  'type result id Std450': { ExtInst: 12 },
  'AddressingModel MemoryModel': { MemoryModel: 14 },
  'ExecutionModel id string': { EntryPoint: 15 },
  'id ExecutionMode numbers': { ExecutionMode: 16 },
  Capability: { Capability: 17 },
  result: {
    TypeVoid: 19, TypeBool: 20, TypeSampler: 26, TypeSampledImage: 27, TypeArray: 28, TypeRuntimeArray: 29,
    TypeStruct: 30, TypeFunction: 33, Label: 248,
  },
  'result numbers': { TypeInt: 21, TypeFloat: 22 },
  'result id numbers': { TypeVector: 23, TypeMatrix: 24 },
  'result id Dim number number number number ImageFormat': { TypeImage: 25 },
  'result StorageClass': { TypePointer: 32 },
  'type result value': { Constant: 43 },
  'type result Control': { Function: 54 },
  '': {
    FunctionEnd: 56, Store: 62, ControlBarrier: 224, AtomicStore: 228, Branch: 249, BranchConditional: 250, Kill: 252,
    Return: 253, ReturnValue: 254, Unreachable: 255, DemoteToHelperInvocation: 5380,
  },
  'type result StorageClass': { Variable: 59 },
  'type result id numbers': { ArrayLength: 68, CompositeExtract: 81 },
  'id Decoration numbers': { Decorate: 71 },
  'id number Decoration numbers': { MemberDecorate: 72 },
  'type result id id numbers': { VectorShuffle: 79 },
  'type result id id ImageOperands': {
    ImageSampleImplicitLod: 87, ImageSampleExplicitLod: 88, ImageFetch: 95, ImageRead: 98,
  },
  'type result id id id ImageOperands': {
    ImageSampleDrefImplicitLod: 89, ImageSampleDrefExplicitLod: 90, ImageGather: 96, ImageDrefGather: 97,
  },
  'id id id ImageOperands': { ImageWrite: 99 },
  'id id Control': { LoopMerge: 246 },
  'id Control': { SelectionMerge: 247 },
  'id id case': { Switch: 251 },
  'type result id GroupOperation': {
    GroupNonUniformIAdd: 349, GroupNonUniformFAdd: 350, GroupNonUniformIMul: 351, GroupNonUniformFMul: 352,
    GroupNonUniformSMin: 353, GroupNonUniformUMin: 354, GroupNonUniformFMin: 355, GroupNonUniformSMax: 356,
    GroupNonUniformUMax: 357, GroupNonUniformFMax: 358, GroupNonUniformBitwiseAnd: 359, GroupNonUniformBitwiseOr: 360,
    GroupNonUniformBitwiseXor: 361,
  },
}

// biome-ignore format: a table
export const ENUMERATIONS: Record<string, Numbering> = {
  AddressingModel: { Logical: 0 },
  MemoryModel: { GLSL450: 1 },
  ExecutionModel: { Vertex: 0, Fragment: 4, GLCompute: 5 },
  ExecutionMode: { OriginUpperLeft: 7, DepthReplacing: 12, DepthGreater: 14, DepthLess: 15, LocalSize: 17 },
  Capability: {
    Shader: 1, Geometry: 2, Float16: 9, Int64: 11, Int64Atomics: 12, ClipDistance: 32, SampleRateShading: 35,
    Sampled1D: 43, Image1D: 44, SampledCubeArray: 45, StorageImageExtendedFormats: 49, ImageQuery: 50,
    DerivativeControl: 51, StorageImageReadWithoutFormat: 55, StorageImageWriteWithoutFormat: 56, GroupNonUniform: 61,
    GroupNonUniformVote: 62, GroupNonUniformArithmetic: 63, GroupNonUniformBallot: 64, GroupNonUniformShuffle: 65,
    GroupNonUniformShuffleRelative: 66, GroupNonUniformQuad: 68, StorageBuffer16BitAccess: 4433,
    UniformAndStorageBuffer16BitAccess: 4434, StoragePushConstant16: 4435, DemoteToHelperInvocation: 5379,
  },
  StorageClass: {
    UniformConstant: 0, Input: 1, Uniform: 2, Output: 3, Workgroup: 4, Private: 6, Function: 7, PushConstant: 9,
    StorageBuffer: 12,
  },
  Decoration: {
    Block: 2, ColMajor: 5, ArrayStride: 6, MatrixStride: 7, BuiltIn: 11, NoPerspective: 13, Flat: 14, Centroid: 16,
    Sample: 17, Invariant: 18, Coherent: 23, NonWritable: 24, NonReadable: 25, Location: 30, Index: 32, Binding: 33,
    DescriptorSet: 34, Offset: 35,
  },
  BuiltIn: {
    Position: 0, PointSize: 1, ClipDistance: 3, PrimitiveId: 7, FragCoord: 15, FrontFacing: 17, SampleId: 18,
    SampleMask: 20, FragDepth: 22, NumWorkgroups: 24, WorkgroupId: 26, LocalInvocationId: 27, GlobalInvocationId: 28,
    LocalInvocationIndex: 29, SubgroupSize: 36, NumSubgroups: 38, SubgroupId: 40, SubgroupLocalInvocationId: 41,
    VertexIndex: 42, InstanceIndex: 43,
  },
  Dim: { '1D': 0, '2D': 1, '3D': 2, Cube: 3 },
  ImageFormat: {
    Unknown: 0, Rgba32f: 1, Rgba16f: 2, R32f: 3, Rgba8: 4, Rgba8Snorm: 5, Rg32f: 6, Rg16f: 7, R11fG11fB10f: 8,
    R16f: 9, Rgba16: 10, Rgb10A2: 11, Rg16: 12, Rg8: 13, R16: 14, R8: 15, Rgba16Snorm: 16, Rg16Snorm: 17,
    Rg8Snorm: 18, R16Snorm: 19, R8Snorm: 20, Rgba32i: 21, Rgba16i: 22, Rgba8i: 23, R32i: 24, Rg32i: 25, Rg16i: 26,
    Rg8i: 27, R16i: 28, R8i: 29, Rgba32ui: 30, Rgba16ui: 31, Rgba8ui: 32, R32ui: 33, Rgb10a2ui: 34, Rg32ui: 35,
    Rg16ui: 36, Rg8ui: 37, R16ui: 38, R8ui: 39,
  },
  ImageOperands: { Bias: 1, Lod: 2, Grad: 4, ConstOffset: 8, Sample: 64 },
  GroupOperation: { Reduce: 0, InclusiveScan: 1, ExclusiveScan: 2 },
  Control: { None: 0 },
  Std450: {
    RoundEven: 2, Trunc: 3, FAbs: 4, SAbs: 5, FSign: 6, SSign: 7, Floor: 8, Ceil: 9, Fract: 10, Radians: 11,
    Degrees: 12, Sin: 13, Cos: 14, Tan: 15, Asin: 16, Acos: 17, Atan: 18, Sinh: 19, Cosh: 20, Tanh: 21, Asinh: 22,
    Acosh: 23, Atanh: 24, Atan2: 25, Pow: 26, Exp: 27, Log: 28, Exp2: 29, Log2: 30, Sqrt: 31, InverseSqrt: 32,
    Determinant: 33, FMin: 37, UMin: 38, SMin: 39, FMax: 40, UMax: 41, SMax: 42, UClamp: 44, SClamp: 45, FMix: 46,
    Step: 48, SmoothStep: 49, Fma: 50, Ldexp: 53, PackSnorm4x8: 54, PackUnorm4x8: 55, PackSnorm2x16: 56,
    PackUnorm2x16: 57, PackHalf2x16: 58, UnpackSnorm2x16: 60, UnpackUnorm2x16: 61, UnpackHalf2x16: 62,
    UnpackSnorm4x8: 63, UnpackUnorm4x8: 64, Length: 66, Distance: 67, Cross: 68, Normalize: 69, FaceForward: 70,
    Reflect: 71, Refract: 72, FindILsb: 73, FindSMsb: 74, FindUMsb: 75, NClamp: 81,
  },
}
