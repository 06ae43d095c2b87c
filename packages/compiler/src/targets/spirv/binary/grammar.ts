// The numbers of the SPIR-V specification that we use.

export const MAGIC = 0x07230203
export const HEADER_WORDS = 5

// biome-ignore format: a table
export const enum Opcode {
  Undef = 1, SourceContinued = 2, Source = 3, Name = 5, MemberName = 6, String = 7, Line = 8, Extension = 10,
  ExtInstImport = 11, ExtInst = 12, MemoryModel = 14, EntryPoint = 15, ExecutionMode = 16, Capability = 17,
  TypeVoid = 19, TypeBool = 20, TypeInt = 21, TypeFloat = 22, TypeVector = 23, TypeMatrix = 24, TypeImage = 25,
  TypeSampler = 26, TypeSampledImage = 27, TypeArray = 28, TypeRuntimeArray = 29, TypeStruct = 30, TypePointer = 32,
  TypeFunction = 33, TypePipe = 38, ConstantTrue = 41, ConstantFalse = 42, Constant = 43, ConstantComposite = 44,
  ConstantNull = 46, SpecConstantTrue = 48, SpecConstantFalse = 49, SpecConstant = 50, SpecConstantComposite = 51,
  SpecConstantOp = 52, Function = 54, FunctionParameter = 55, FunctionEnd = 56, FunctionCall = 57,
  Variable = 59, Load = 61, Store = 62, AccessChain = 65, ArrayLength = 68, Decorate = 71, MemberDecorate = 72,
  VectorExtractDynamic = 77, VectorShuffle = 79, CompositeConstruct = 80, CompositeExtract = 81, Transpose = 84,
  SampledImage = 86, ImageSampleImplicitLod = 87, ImageSampleExplicitLod = 88, ImageSampleDrefImplicitLod = 89,
  ImageSampleDrefExplicitLod = 90, ImageFetch = 95, ImageGather = 96, ImageDrefGather = 97, ImageRead = 98,
  ImageWrite = 99, ImageQuerySizeLod = 103, ImageQuerySize = 104, ImageQueryLevels = 106, ImageQuerySamples = 107,
  ConvertFToU = 109, ConvertFToS = 110, ConvertSToF = 111, ConvertUToF = 112, FConvert = 115, QuantizeToF16 = 116,
  Bitcast = 124, SNegate = 126, FNegate = 127, IAdd = 128, FAdd = 129, ISub = 130, FSub = 131, IMul = 132, FMul = 133,
  UDiv = 134, SDiv = 135, FDiv = 136, UMod = 137, SRem = 138, FRem = 140, VectorTimesScalar = 142,
  MatrixTimesScalar = 143, VectorTimesMatrix = 144, MatrixTimesVector = 145, MatrixTimesMatrix = 146, Dot = 148,
  Any = 154, All = 155, LogicalEqual = 164, LogicalNotEqual = 165, LogicalOr = 166, LogicalAnd = 167,
  LogicalNot = 168, Select = 169, IEqual = 170, INotEqual = 171, UGreaterThan = 172, SGreaterThan = 173,
  UGreaterThanEqual = 174, SGreaterThanEqual = 175, ULessThan = 176, SLessThan = 177, ULessThanEqual = 178,
  SLessThanEqual = 179, FOrdEqual = 180, FUnordNotEqual = 183, FOrdLessThan = 184, FOrdGreaterThan = 186,
  FOrdLessThanEqual = 188, FOrdGreaterThanEqual = 190, ShiftRightLogical = 194, ShiftRightArithmetic = 195,
  ShiftLeftLogical = 196, BitwiseOr = 197, BitwiseXor = 198, BitwiseAnd = 199, Not = 200, BitReverse = 204,
  BitCount = 205, DPdx = 207, DPdy = 208, Fwidth = 209, DPdxFine = 210, DPdyFine = 211, FwidthFine = 212,
  DPdxCoarse = 213, DPdyCoarse = 214, FwidthCoarse = 215, ControlBarrier = 224, AtomicLoad = 227, AtomicStore = 228,
  AtomicExchange = 229, AtomicCompareExchange = 230, AtomicIAdd = 234, AtomicISub = 235, AtomicSMin = 236,
  AtomicUMin = 237, AtomicSMax = 238, AtomicUMax = 239, AtomicAnd = 240, AtomicOr = 241, AtomicXor = 242, Phi = 245,
  LoopMerge = 246, SelectionMerge = 247, Label = 248, Branch = 249, BranchConditional = 250, Switch = 251, Kill = 252,
  Return = 253, ReturnValue = 254, Unreachable = 255, ExecutionModeId = 331, GroupNonUniformElect = 333,
  GroupNonUniformAll = 334, GroupNonUniformAny = 335, GroupNonUniformBroadcast = 337,
  GroupNonUniformBroadcastFirst = 338, GroupNonUniformBallot = 339, GroupNonUniformShuffle = 345,
  GroupNonUniformShuffleXor = 346, GroupNonUniformShuffleUp = 347, GroupNonUniformShuffleDown = 348,
  GroupNonUniformIAdd = 349, GroupNonUniformFAdd = 350, GroupNonUniformIMul = 351, GroupNonUniformFMul = 352, GroupNonUniformSMin = 353,
  GroupNonUniformUMin = 354, GroupNonUniformFMin = 355, GroupNonUniformSMax = 356, GroupNonUniformUMax = 357,
  GroupNonUniformFMax = 358, GroupNonUniformBitwiseAnd = 359, GroupNonUniformBitwiseOr = 360,
  GroupNonUniformBitwiseXor = 361, GroupNonUniformQuadBroadcast = 365, GroupNonUniformQuadSwap = 366,
  ExtInstWithForwardRefsKHR = 4433, DemoteToHelperInvocation = 5380,
}

/** The instructions of `GLSL.std.450`. */
// biome-ignore format: a table
export const enum Std450 {
  RoundEven = 2, Trunc = 3, FAbs = 4, SAbs = 5, FSign = 6, SSign = 7, Floor = 8, Ceil = 9, Fract = 10, Radians = 11,
  Degrees = 12, Sin = 13, Cos = 14, Tan = 15, Asin = 16, Acos = 17, Atan = 18, Sinh = 19, Cosh = 20, Tanh = 21,
  Asinh = 22, Acosh = 23, Atanh = 24, Atan2 = 25, Pow = 26, Exp = 27, Log = 28, Exp2 = 29, Log2 = 30, Sqrt = 31,
  InverseSqrt = 32, Determinant = 33, FMin = 37, UMin = 38, SMin = 39, FMax = 40, UMax = 41, SMax = 42, UClamp = 44,
  SClamp = 45, FMix = 46, Step = 48, SmoothStep = 49, Fma = 50, Ldexp = 53, PackSnorm4x8 = 54, PackUnorm4x8 = 55,
  PackSnorm2x16 = 56, PackUnorm2x16 = 57, PackHalf2x16 = 58, UnpackSnorm2x16 = 60, UnpackUnorm2x16 = 61,
  UnpackHalf2x16 = 62, UnpackSnorm4x8 = 63, UnpackUnorm4x8 = 64, Length = 66, Distance = 67, Cross = 68,
  Normalize = 69, FaceForward = 70, Reflect = 71, Refract = 72, FindILsb = 73, FindSMsb = 74, FindUMsb = 75,
  NClamp = 81,
}

/** The instructions of `NonSemantic.Shader.DebugInfo.100`. */
// biome-ignore format: a table
export const enum Debug {
  InfoNone = 0, CompilationUnit = 1, TypeBasic = 2, TypeArray = 5, TypeVector = 6, TypeFunction = 8,
  TypeComposite = 10, TypeMember = 11, GlobalVariable = 18, Function = 20, LexicalBlock = 21, Scope = 23,
  LocalVariable = 26, Declare = 28, Value = 29, Expression = 31, Source = 35, FunctionDefinition = 101,
  SourceContinued = 102, Line = 103, EntryPoint = 107, TypeMatrix = 108,
}

// biome-ignore format: a table
export const enum StorageClass {
  UniformConstant = 0, Input = 1, Uniform = 2, Output = 3, Workgroup = 4, Private = 6, Function = 7, PushConstant = 9,
  StorageBuffer = 12,
}

// biome-ignore format: a table
export const enum Decoration {
  SpecId = 1, Block = 2, ColMajor = 5, ArrayStride = 6, MatrixStride = 7, BuiltIn = 11, NoPerspective = 13, Flat = 14,
  Centroid = 16, Sample = 17, Invariant = 18, Coherent = 23, NonWritable = 24, NonReadable = 25, Location = 30,
  Index = 32, Binding = 33, DescriptorSet = 34, Offset = 35,
}

// biome-ignore format: a table
export const enum BuiltIn {
  Position = 0, PointSize = 1, ClipDistance = 3, PrimitiveId = 7, FragCoord = 15, FrontFacing = 17, SampleId = 18,
  SampleMask = 20, FragDepth = 22, NumWorkgroups = 24, WorkgroupSize = 25, WorkgroupId = 26, LocalInvocationId = 27,
  GlobalInvocationId = 28, LocalInvocationIndex = 29, SubgroupSize = 36, NumSubgroups = 38, SubgroupId = 40,
  SubgroupLocalInvocationId = 41, VertexIndex = 42, InstanceIndex = 43,
}

// biome-ignore format: a table
export const enum ExecutionMode {
  OriginUpperLeft = 7, DepthReplacing = 12, DepthGreater = 14, DepthLess = 15, LocalSize = 17, LocalSizeId = 38,
}

// biome-ignore format: a table
export const enum ExecutionModel {
  Vertex = 0, Fragment = 4, GLCompute = 5,
}

// biome-ignore format: a table
export const enum ImageOperand {
  Bias = 1, Lod = 2, Grad = 4, ConstOffset = 8, Sample = 64,
}

// biome-ignore format: a table
export const enum Scope {
  Device = 1, Workgroup = 2, Subgroup = 3,
}

// biome-ignore format: a table
export const enum Semantics {
  Relaxed = 0, AcquireRelease = 8, UniformMemory = 64, WorkgroupMemory = 256, ImageMemory = 2048,
}

// biome-ignore format: a table
export const enum GroupOperation {
  Reduce = 0, InclusiveScan = 1, ExclusiveScan = 2,
}

// biome-ignore format: a table
export const CAPABILITIES = {
  Shader: 1, Geometry: 2, Float16: 9, Int64: 11, Int64Atomics: 12, ClipDistance: 32, SampleRateShading: 35,
  Sampled1D: 43, Image1D: 44, SampledCubeArray: 45, StorageImageExtendedFormats: 49, ImageQuery: 50,
  DerivativeControl: 51, StorageImageReadWithoutFormat: 55, StorageImageWriteWithoutFormat: 56, GroupNonUniform: 61,
  GroupNonUniformVote: 62, GroupNonUniformArithmetic: 63, GroupNonUniformBallot: 64, GroupNonUniformShuffle: 65,
  GroupNonUniformShuffleRelative: 66, GroupNonUniformQuad: 68, StorageBuffer16BitAccess: 4433,
  UniformAndStorageBuffer16BitAccess: 4434, StoragePushConstant16: 4435, DemoteToHelperInvocation: 5379,
} as const

export type Capability = keyof typeof CAPABILITIES

/** By WGSL's name. SPIR-V has none for BGRA, and 0 leaves the format to the image view. */
// biome-ignore format: a table
export const IMAGE_FORMATS: Readonly<Record<string, number>> = {
  bgra8unorm: 0, rgba32float: 1, rgba16float: 2, r32float: 3, rgba8unorm: 4, rgba8snorm: 5, rg32float: 6,
  rg16float: 7, rg11b10ufloat: 8, r16float: 9, rgba16unorm: 10, rgb10a2unorm: 11, rg16unorm: 12, rg8unorm: 13,
  r16unorm: 14, r8unorm: 15, rgba16snorm: 16, rg16snorm: 17, rg8snorm: 18, r16snorm: 19, r8snorm: 20, rgba32sint: 21,
  rgba16sint: 22, rgba8sint: 23, r32sint: 24, rg32sint: 25, rg16sint: 26, rg8sint: 27, r16sint: 28, r8sint: 29,
  rgba32uint: 30, rgba16uint: 31, rgba8uint: 32, r32uint: 33, rgb10a2uint: 34, rg32uint: 35, rg16uint: 36,
  rg8uint: 37, r16uint: 38, r8uint: 39,
}
