import { type Access, Holds, Scalar, scalarType, Type, TypeKind } from './types.js'

export type Dimension = '1d' | '2d' | '3d' | 'cube'

export interface TextureInfo {
  readonly family: 'sampled' | 'depth' | 'storage' | 'external'
  readonly dimension: Dimension
  readonly arrayed: boolean
  readonly multisampled: boolean
  /** The scalar of a texel. */
  readonly scalar: Scalar
  /** The texel format of a storage texture; otherwise empty. */
  readonly format: string
  readonly access: Access
}

function handleType(kind: TypeKind, name: string, texture: TextureInfo | null): Type {
  const type = new Type(kind, name)
  type.holds = Holds.Opaque
  type.texture = texture
  return type
}

export const SAMPLER = handleType(TypeKind.Sampler, 'sampler', null)
export const COMPARISON_SAMPLER = handleType(TypeKind.Sampler, 'sampler_comparison', null)

export const TEXEL_FORMATS: readonly string[] = [
  ...['r', 'rg', 'rgba'].flatMap((channels) =>
    [
      '8unorm',
      '8snorm',
      '8uint',
      '8sint',
      '16unorm',
      '16snorm',
      '16uint',
      '16sint',
      '16float',
      '32uint',
      '32sint',
      '32float',
    ].map((encoding) => channels + encoding),
  ),
  'bgra8unorm',
  'rgb10a2unorm',
  'rgb10a2uint',
  'rg11b10ufloat',
]

const FAMILIES = ['depth', 'storage', 'external'] as const
const DIMENSIONS = ['1d', '3d', 'cube'] as const

const textures = new Map<string, Type>()

/** `generator` is the type's name without its template list, such as `texture_depth_2d_array`. */
export function textureOf(generator: string, sampled: Scalar = Scalar.F32, format = '', access: Access = 'read'): Type {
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
    type = handleType(TypeKind.Texture, name, info)
    textures.set(name, type)
  }
  return type
}

/** The components of a coordinate. */
export const coordinateCount = ({ dimension }: TextureInfo): number => (dimension === 'cube' ? 3 : Number(dimension[0]))

/** The components of the texture's size. */
export const sizeCount = ({ dimension }: TextureInfo): number => (dimension === 'cube' ? 2 : Number(dimension[0]))

export const hasLevels = ({ family, multisampled }: TextureInfo): boolean =>
  (family === 'sampled' || family === 'depth') && !multisampled
