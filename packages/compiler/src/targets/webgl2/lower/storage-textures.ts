// Before: `textureStore(image, at, colour);`
// After:  `if all(at < size) { image[at.x + size.x * at.y] = bitcast<vec4u>(colour); }`, where `image` is now a buffer
//
// One that is only read becomes a sampled texture.

import { binary, bitcast, builtin, cast } from '../../../builtins/make.js'
import { type TextureArguments, textureArguments } from '../../../builtins/textures.js'
import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import { type BuiltinCall, type Expression, ExpressionKind, rootOf } from '../../../ir/expression.js'
import { type Module, withFunctions } from '../../../ir/module.js'
import { StatementKind } from '../../../ir/statement.js'
import type { Variable } from '../../../ir/symbols.js'
import { sizeCount, type TextureInfo, textureInfo, textureOf } from '../../../ir/textures.js'
import { Trait } from '../../../ir/traits.js'
import { arrayOf, Scalar } from '../../../ir/types.js'
import { forEachExpression } from '../../../ir/walk.js'
import { rewrite } from '../../../lower/rewriter.js'
import { joined } from '../../../lower/sampling.js'
import { sizeName } from '../names.js'
import { type Additions, quotient, TEXEL, UVEC3 } from './code.js'

/** Also for the buffer that stands for one. */
export function storageTextureOf({ origin }: Variable): TextureInfo | undefined {
  const info = textureInfo(origin.type)
  return info?.family === 'storage' ? info : undefined
}

const isStore = (node: Expression): node is BuiltinCall =>
  node.kind === ExpressionKind.Builtin && node.detail.name === 'textureStore'

export function lowerStorageTextures(module: Module, added: Additions): Module {
  if (!module.globals.some(storageTextureOf)) return module
  const standIns = new Map<Variable, Variable>()
  for (const { body } of module.functions)
    forEachExpression(body, Trait.Texture, (node) => {
      const texture = isStore(node) && rootOf(node.args[0])
      if (texture) standIns.set(texture, standIns.get(texture) ?? asBuffer(texture))
    })
  for (const global of module.globals)
    if (storageTextureOf(global) && !standIns.has(global)) standIns.set(global, asSampled(global))

  const { functions } = rewrite(module, {
    traits: Trait.Texture,
    leave(node) {
      if (node.kind !== ExpressionKind.Builtin || !(node.detail.traits & Trait.Texture)) return node
      const args = textureArguments(node)
      const standIn = standIns.get(rootOf(args.texture))
      const { name } = node.detail
      if (!standIn || name === 'textureStore') return node
      if (standIn.space === 'handle') {
        const level = name === 'textureLoad' ? [build.i32(0)] : []
        return builtin(name, [build.use(standIn, args.texture.at), ...node.args.slice(1), ...level], node.at)
      }
      const size = sizeOfTexture(standIn, added)
      if (name === 'textureNumLayers') return build.part(size, 2)
      if (name === 'textureDimensions') return build.swizzle(size, [0, 1, 2].slice(0, sizeCount(args.info)), node.at)
      return bitcast(node.type, build.load(texelIn(standIn, positionOf(args), size, node.at)))
    },
    kind: StatementKind.Evaluate,
    statement(node, rewriter) {
      const call = rewriter.expression(node.args[0])
      if (!isStore(call)) return rewriter.emit(build.evaluate(call, node.at))
      const args = textureArguments(call)
      const buffer = required(standIns.get(rootOf(args.texture)))
      const size = sizeOfTexture(buffer, added)
      const position = build.parts(rewriter.pin(joined(Scalar.U32, positionOf(args)), 'position'))
      const isInside = position.map((side, i) => binary(side, '<', build.part(size, i)))
      const value = bitcast(TEXEL, asLoaded(required(args.value), args.info))
      const store = build.assign(texelIn(buffer, position, size, call.at), value, call.at)
      rewriter.emit(
        build.when(
          isInside.reduce((a, b) => binary(a, '&&', b)),
          [store],
          build.NONE,
          call.at,
        ),
      )
    },
  })
  return withFunctions(
    module,
    functions,
    module.globals.map((global) => standIns.get(global) ?? global),
  )
}

const asBuffer = (texture: Variable): Variable =>
  texture.retyped(arrayOf(TEXEL, 'runtime'), { space: 'storage', access: 'read_write' })

function asSampled(texture: Variable): Variable {
  const { dimension, arrayed, scalar } = required(storageTextureOf(texture))
  const type = textureOf(`texture_${dimension}${arrayed ? '_array' : ''}`, scalar)
  return texture.retyped(type, { space: 'handle', access: 'read' })
}

const sizeOfTexture = (buffer: Variable, added: Additions): Expression =>
  added.uniform(sizeName(added.job, buffer), UVEC3)

const positionOf = ({ coords, layer }: TextureArguments): Expression[] =>
  [...build.parts(required(coords)), ...(layer ? [layer] : [])].map((side) => cast(Scalar.U32, side))

function texelIn(buffer: Variable, position: readonly Expression[], size: Expression, at: number): Expression {
  const index = position.reduceRight((outer, side, i) => binary(side, '+', binary(build.part(size, i), '*', outer)))
  return build.index(build.use(buffer, at), index, at)
}

/** A load gives 0 for a colour that the format lacks, and 1 for its alpha. */
function asLoaded(value: Expression, { format, access }: TextureInfo): Expression {
  const channels = format.search(/\d/)
  if (access !== 'read_write' || channels > 2) return value
  const rest = [0, 0, 0, 1].slice(channels).map((filler) => cast(value.type.scalar, build.u32(filler)))
  return build.construct(value.type, [build.swizzle(value, [0, 1].slice(0, channels)), ...rest])
}

/** The count of texels, for a buffer that stands for a texture. */
export const texelCountOf = (buffer: Variable, added: Additions): Expression =>
  build.parts(sizeOfTexture(buffer, added)).reduce((product, side) => binary(product, '*', side))

/** Reads such a buffer from the texture, as it was before the dispatch. */
export function fetchTexel(buffer: Variable, index: Expression, added: Additions): Expression {
  const info = required(storageTextureOf(buffer))
  const [width, height] = build.parts(sizeOfTexture(buffer, added))
  const row = quotient(index, width)
  const position = [binary(index, '%', width), binary(row, '%', height), quotient(row, height)]
  const coords = joined(Scalar.U32, position.slice(0, sizeCount(info)))
  const layer = info.arrayed ? [position[2]] : []
  return bitcast(TEXEL, builtin('textureLoad', [build.use(asSampled(buffer)), coords, ...layer, build.i32(0)]))
}
