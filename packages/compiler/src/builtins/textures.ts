// The texture functions. Their parameters follow from the texture's type, and each has a role by which passes find it.

import { required, unreachable } from '../invariant.js'
import { type BuiltinSpec, type Family, Needs, type Signature } from '../ir/builtin.js'
import { among, type TextureName } from '../ir/builtin-names.js'
import { withScalar } from '../ir/conversion.js'
import type { BuiltinCall, Expression } from '../ir/expression.js'
import {
  COMPARISON_SAMPLER,
  coordinateCount,
  hasLevels,
  SAMPLER,
  sizeCount,
  type TextureInfo,
  textureInfo,
} from '../ir/textures.js'
import { Trait } from '../ir/traits.js'
import { F32, I32, Scalar, type TextureType, type Type, TypeKind, U32, VOID, vectorOf } from '../ir/types.js'
import { keysOf } from '../lists.js'
import { accepts } from './overloads.js'
import { requireConstant, requireRange } from './rules.js'

export type Role =
  | 'component'
  | 'texture'
  | 'sampler'
  | 'coords'
  | 'layer'
  | 'level'
  | 'sample'
  | 'bias'
  | 'reference'
  | 'ddx'
  | 'ddy'
  | 'offset'
  | 'value'

interface Parameter {
  readonly role: Role
  readonly type: Type
  /** An i32 parameter that takes u32 as well. */
  readonly anyInteger?: boolean
  readonly optional?: boolean
}

type Parameters = readonly (Parameter | false)[]

/** A function's parameters and result for one texture type, or false if it does not take that type. */
type Form = (texture: Parameter, info: TextureInfo) => false | readonly [parameters: Parameters, result: Type]

const float = (role: Role, count = 1): Parameter => ({ role, type: vectorOf(Scalar.F32, count) })
const integer = (role: Role, count = 1): Parameter => ({ role, type: vectorOf(Scalar.I32, count), anyInteger: true })
const texel = (info: TextureInfo): Type => (info.family === 'depth' ? F32 : vectorOf(info.scalar, 4))
const isFloat = (info: TextureInfo): boolean => hasLevels(info) && info.scalar === Scalar.F32
const isColour = (info: TextureInfo): boolean => isFloat(info) && info.family === 'sampled' && info.dimension !== '1d'
const isDepth = (info: TextureInfo): boolean => hasLevels(info) && info.family === 'depth'

function sampling(texture: Parameter, info: TextureInfo, sampler: Type, ...extras: Parameter[]): Parameters {
  const count = coordinateCount(info)
  const offset = (info.dimension === '2d' || info.dimension === '3d') && {
    role: 'offset' as const,
    type: vectorOf(Scalar.I32, count),
    optional: true,
  }
  return [
    texture,
    { role: 'sampler', type: sampler },
    float('coords', count),
    info.arrayed && integer('layer'),
    ...extras,
    offset,
  ]
}

const addressing = (texture: Parameter, info: TextureInfo): Parameters => [
  texture,
  integer('coords', coordinateCount(info)),
  info.arrayed && integer('layer'),
]

const comparing =
  (result: Type): Form =>
  (texture, info) =>
    isDepth(info) && [sampling(texture, info, COMPARISON_SAMPLER, float('reference')), result]

const FORMS: Readonly<Record<TextureName, Form>> = {
  textureDimensions: (texture, info) => [
    [texture, hasLevels(info) && { ...integer('level'), optional: true }],
    vectorOf(Scalar.U32, sizeCount(info)),
  ],
  textureNumLayers: (texture, info) => info.arrayed && [[texture], U32],
  textureNumLevels: (texture, info) => hasLevels(info) && [[texture], U32],
  textureNumSamples: (texture, info) => info.multisampled && [[texture], U32],
  textureLoad: (texture, info) =>
    info.dimension !== 'cube' &&
    info.access !== 'write' && [
      [...addressing(texture, info), hasLevels(info) && integer('level'), info.multisampled && integer('sample')],
      texel(info),
    ],
  textureStore: (texture, info) =>
    info.access !== 'read' && [[...addressing(texture, info), { role: 'value', type: texel(info) }], VOID],
  textureSample: (texture, info) => isFloat(info) && [sampling(texture, info, SAMPLER), texel(info)],
  textureSampleBias: (texture, info) =>
    isColour(info) && [sampling(texture, info, SAMPLER, float('bias')), texel(info)],
  textureSampleGrad: (texture, info) =>
    isColour(info) && [
      sampling(texture, info, SAMPLER, float('ddx', coordinateCount(info)), float('ddy', coordinateCount(info))),
      texel(info),
    ],
  textureSampleLevel: (texture, info) =>
    isFloat(info) && [sampling(texture, info, SAMPLER, isDepth(info) ? integer('level') : float('level')), texel(info)],
  textureSampleCompare: comparing(F32),
  textureSampleCompareLevel: comparing(F32),
  textureGatherCompare: comparing(vectorOf(Scalar.F32, 4)),
  textureGather: (texture, info) =>
    hasLevels(info) &&
    sizeCount(info) === 2 && [
      [!isDepth(info) && integer('component'), ...sampling(texture, info, SAMPLER)],
      vectorOf(info.scalar, 4),
    ],
  textureSampleBaseClampToEdge: (texture, info) =>
    (info.family === 'external' || (isColour(info) && info.dimension === '2d' && !info.arrayed)) && [
      [texture, { role: 'sampler', type: SAMPLER }, float('coords', 2)],
      texel(info),
    ],
}

interface Shape {
  readonly parameters: readonly Parameter[]
  /** With i32 wherever either integer will do. */
  readonly signature: Signature
  /** How many parameters are not optional. */
  readonly required: number
}

/** By texture type and function. Texture types are interned, so this is bounded. */
const shapes = new Map<Type, Map<TextureName, Shape>>()

function formOf(name: TextureName, args: readonly Expression[]): Shape | null {
  for (const { type } of args)
    if (type.kind === TypeKind.Texture) return shapes.get(type)?.get(name) ?? learnShape(name, type)
  return null
}

export function learnShape(name: TextureName, type: TextureType): Shape | null {
  const form = FORMS[name]({ role: 'texture', type }, type.texture)
  if (!form) return null
  const parameters = form[0].filter((parameter) => parameter !== false)
  const signature = { parameters: parameters.map((parameter) => parameter.type), result: form[1] }
  const shape = { parameters, signature, required: parameters.filter(({ optional }) => !optional).length }
  shapes.set(type, (shapes.get(type) ?? new Map()).set(name, shape))
  return shape
}

/** Only `textureGather` takes a component, and it comes before the texture. */
const componentOf = (args: readonly Expression[]): Expression | undefined =>
  args[0].type.kind === TypeKind.Texture ? undefined : args[0]

/** An offset comes last. */
function offsetOf(name: TextureName, args: readonly Expression[]): Expression | undefined {
  const last = args.length - 1
  return args[last].type.scalar === Scalar.I32 && formOf(name, args)?.parameters[last].role === 'offset'
    ? args[last]
    : undefined
}

export const isTextureName = among(keysOf(FORMS))

export type TextureArguments = Partial<Record<Role, Expression>> & {
  readonly texture: Expression
  readonly info: TextureInfo
}

/** The arguments of a checked call, by what they are for. */
export function textureArguments({ detail: { name }, args }: BuiltinCall): TextureArguments {
  if (!isTextureName(name)) unreachable(`'${name}' takes no texture`)
  const named: Partial<Record<Role, Expression>> = {}
  for (const [i, { role }] of (formOf(name, args)?.parameters ?? []).entries()) named[role] = args[i]
  const texture = required(named.texture)
  return Object.assign(named, { texture, info: required(textureInfo(texture.type)) })
}

function textureBuiltin(name: TextureName, extra: Partial<BuiltinSpec> = {}): BuiltinSpec {
  return {
    ...extra,
    traits: Trait.Texture | (extra.traits ?? Trait.None),
    overloads: {
      resolve(args) {
        const form = formOf(name, args)
        if (!form || args.length > form.parameters.length || args.length < form.required) return undefined
        let { signature } = form
        for (let i = 0; i < args.length; i++) {
          const { type, anyInteger } = form.parameters[i]
          if (anyInteger && args[i].type.scalar === Scalar.U32)
            signature = {
              parameters: signature.parameters.with(i, withScalar(type, Scalar.U32)),
              result: signature.result,
            }
        }
        return accepts(signature, args) ? signature : undefined
      },
      describe(_, args) {
        const parameters = formOf(name, args)?.parameters.map(
          ({ role, type, optional }) => `${role}${optional ? '?' : ''}: ${type === I32 ? 'i32 or u32' : type.name}`,
        )
        return parameters ? [`${name}(${parameters.join(', ')})`] : []
      },
    },
    requireConstants(args) {
      const component = componentOf(args)
      const offset = offsetOf(name, args)
      if (component) requireConstant(component, 'the component', component.at)
      if (offset) requireConstant(offset, 'the offset', offset.at)
    },
    check(args) {
      requireRange('the component', componentOf(args), 0, 3)
      requireRange('the offset', offsetOf(name, args), -8, 7)
    },
  }
}

const TAKES_DERIVATIVES: Partial<BuiltinSpec> = {
  traits: Trait.Collective,
  needs: Needs.Fragment,
  uniformity: 'derivative',
}

export const TEXTURE_BUILTINS: Family<TextureName> = {
  textureDimensions: () => textureBuiltin('textureDimensions'),
  textureNumLayers: () => textureBuiltin('textureNumLayers'),
  textureNumLevels: () => textureBuiltin('textureNumLevels'),
  textureNumSamples: () => textureBuiltin('textureNumSamples'),
  textureLoad: () => textureBuiltin('textureLoad', { traits: Trait.Read }),
  textureStore: () => textureBuiltin('textureStore', { traits: Trait.Effect, needs: Needs.NotVertex }),
  textureSample: () => textureBuiltin('textureSample', TAKES_DERIVATIVES),
  textureSampleBias: () => textureBuiltin('textureSampleBias', TAKES_DERIVATIVES),
  textureSampleGrad: () => textureBuiltin('textureSampleGrad'),
  textureSampleLevel: () => textureBuiltin('textureSampleLevel'),
  textureSampleCompare: () => textureBuiltin('textureSampleCompare', TAKES_DERIVATIVES),
  textureSampleCompareLevel: () => textureBuiltin('textureSampleCompareLevel'),
  textureGatherCompare: () => textureBuiltin('textureGatherCompare'),
  textureGather: () => textureBuiltin('textureGather'),
  textureSampleBaseClampToEdge: () => textureBuiltin('textureSampleBaseClampToEdge'),
}
