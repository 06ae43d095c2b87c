import {
  type Access,
  Holds,
  makeType,
  type SamplerType,
  Scalar,
  scalarType,
  type TextureType,
  Type,
  TypeKind,
} from './types.js'

export type Dimension = '1d' | '2d' | '3d' | 'cube'

export interface TextureInfo {
  readonly family: 'sampled' | 'depth' | 'storage' | 'external'
  readonly dimension: Dimension
  readonly arrayed: boolean
  readonly multisampled: boolean
  /** The scalar of a texel. */
  readonly scalar: Scalar
  /** The texel format of a storage texture; otherwise empty. */
  readonly format: Format
  readonly access: Access
}

export const SAMPLER: SamplerType = makeType({ kind: TypeKind.Sampler, name: 'sampler', holds: Holds.Opaque })
export const COMPARISON_SAMPLER: SamplerType = makeType({
  kind: TypeKind.Sampler,
  name: 'sampler_comparison',
  holds: Holds.Opaque,
})

const CHANNELS = ['r', 'rg', 'rgba'] as const
// biome-ignore format: a row for each width
const ENCODINGS = [
  '8unorm', '8snorm', '8uint', '8sint',
  '16unorm', '16snorm', '16uint', '16sint', '16float',
  '32uint', '32sint', '32float',
] as const

export const TEXEL_FORMATS = [
  ...CHANNELS.flatMap((channels) => ENCODINGS.map((encoding) => `${channels}${encoding}` as const)),
  'bgra8unorm',
  'rgb10a2unorm',
  'rgb10a2uint',
  'rg11b10ufloat',
] as const

type Format = (typeof TEXEL_FORMATS)[number] | ''

const FAMILIES = ['depth', 'storage', 'external'] as const
const DIMENSIONS = ['1d', '3d', 'cube'] as const

const textures = new Map<string, TextureType>()

/** `generator` is the type's name without its template list, such as `texture_depth_2d_array`. */
export function textureOf(
  generator: string,
  sampled: Scalar = Scalar.F32,
  format: Format = '',
  access: Access = 'read',
): TextureType {
  const family = FAMILIES.find((word) => generator.startsWith(word, 'texture_'.length)) ?? 'sampled'
  const scalar = format.endsWith('uint') ? Scalar.U32 : format.endsWith('sint') ? Scalar.I32 : sampled
  const template =
    family === 'storage' ? `<${format}, ${access}>` : family === 'sampled' ? `<${scalarType(scalar).name}>` : ''
  const name = generator + template
  let type = textures.get(name)
  if (!type) {
    const dimension = DIMENSIONS.find((word) => generator.includes(word)) ?? '2d'
    const info: TextureInfo = {
      family,
      dimension,
      arrayed: generator.endsWith('_array'),
      multisampled: generator.includes('multisampled'),
      scalar,
      format,
      access,
    }
    type = makeType({ kind: TypeKind.Texture, name, holds: Holds.Opaque, texture: info })
    textures.set(name, type)
  }
  return type
}

/** Null for a type that is no texture. */
export const textureInfo = (type: Type): TextureInfo | null => (type.kind === TypeKind.Texture ? type.texture : null)

/** The components of a coordinate. */
export const coordinateCount = ({ dimension }: TextureInfo): number => (dimension === 'cube' ? 3 : Number(dimension[0]))

/** The components of the texture's size. */
export const sizeCount = ({ dimension }: TextureInfo): number => (dimension === 'cube' ? 2 : Number(dimension[0]))

export const hasLevels = ({ family, multisampled }: TextureInfo): boolean =>
  (family === 'sampled' || family === 'depth') && !multisampled
