// The names of WGSL's built-in functions. Each table of them is typed by these, so a missing row does not compile.

// biome-ignore format: a row for each family
export type MathName =
  | 'sin' | 'cos' | 'tan' | 'asin' | 'acos' | 'atan' | 'atan2' | 'degrees' | 'radians'
  | 'sinh' | 'cosh' | 'tanh' | 'asinh' | 'acosh' | 'atanh'
  | 'exp' | 'exp2' | 'log' | 'log2' | 'pow' | 'sqrt' | 'inverseSqrt' | 'ldexp' | 'frexp'
  | 'ceil' | 'floor' | 'round' | 'trunc' | 'fract' | 'modf' | 'quantizeToF16'
  | 'abs' | 'sign' | 'min' | 'max' | 'clamp' | 'saturate' | 'step' | 'smoothstep' | 'fma' | 'mix'
  | 'dot' | 'cross' | 'length' | 'distance' | 'normalize' | 'faceForward' | 'reflect' | 'refract'
  | 'determinant' | 'transpose' | 'all' | 'any' | 'select'

export type BitName =
  | 'bitcast'
  | `count${'LeadingZeros' | 'TrailingZeros' | 'OneBits'}`
  | `first${'Leading' | 'Trailing'}Bit`
  | `${'reverse' | 'extract' | 'insert'}Bits`
  | `dot4${'I' | 'U'}8Packed`
  | `${'pack' | 'unpack'}${'4x8snorm' | '4x8unorm' | '2x16snorm' | '2x16unorm' | '2x16float' | '4xI8' | '4xU8'}`
  | `pack4x${'I' | 'U'}8Clamp`

// biome-ignore format: a list
const ATOMIC_NAMES = [
  'atomicLoad', 'atomicStore', 'atomicAdd', 'atomicSub', 'atomicMax', 'atomicMin', 'atomicAnd', 'atomicOr', 'atomicXor',
  'atomicExchange', 'atomicCompareExchangeWeak', 'atomicStoreMin', 'atomicStoreMax',
] as const

export type AtomicName = (typeof ATOMIC_NAMES)[number]
export type BarrierName = `${'workgroup' | 'storage' | 'texture'}Barrier`
export type BufferName = `buffer${'Length' | 'View' | 'ArrayView'}`
export type MemoryName = AtomicName | BarrierName | BufferName | 'arrayLength' | 'workgroupUniformLoad'

export type DerivativeName = `${'dpdx' | 'dpdy' | 'fwidth'}${'' | 'Coarse' | 'Fine'}`

export type SubgroupName =
  | `subgroup${'' | 'Exclusive' | 'Inclusive'}${'Add' | 'Mul'}`
  | `subgroup${'Min' | 'Max' | 'And' | 'Or' | 'Xor' | 'All' | 'Any' | 'Ballot' | 'Elect'}`
  | `subgroupBroadcast${'' | 'First'}`
  | `subgroupShuffle${'' | 'Up' | 'Down' | 'Xor'}`
  | `quad${'Broadcast' | 'SwapX' | 'SwapY' | 'SwapDiagonal'}`

export type CollectiveName = DerivativeName | SubgroupName

export type TextureName =
  | `texture${'Dimensions' | 'NumLayers' | 'NumLevels' | 'NumSamples' | 'Load' | 'Store'}`
  | `textureSample${'' | 'Bias' | 'Grad' | 'Level' | 'Compare' | 'CompareLevel' | 'BaseClampToEdge'}`
  | `textureGather${'' | 'Compare'}`

export type BuiltinName = MathName | BitName | MemoryName | CollectiveName | TextureName

/** A table with rows for some built-in functions only. */
export type SomeBuiltins<Row> = Readonly<Partial<Record<BuiltinName, Row>>>

/** Makes a test for these names. */
export function among<const Name extends BuiltinName>(names: readonly Name[]): (name: BuiltinName) => name is Name {
  const set = new Set<BuiltinName>(names)
  return (name): name is Name => set.has(name)
}

export const isAtomic = among(ATOMIC_NAMES)
export const isGather = among(['textureGather', 'textureGatherCompare'])
