// Before: `textureSample(image, linear, uv)`
// After:  `texture(wgsl_texture_0_0_sampler_0_1, uv)`

import { cast } from '../../builtins/make.js'
import type { TextureArguments } from '../../builtins/textures.js'
import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import { type BuiltinCall, type Expression, ExpressionKind, rootOf } from '../../ir/expression.js'
import { withFunctions } from '../../ir/module.js'
import { coordinateCount, sizeCount } from '../../ir/textures.js'
import { Trait } from '../../ir/traits.js'
import { componentCount, F32, I32, Scalar, TypeKind, U32, vectorOf } from '../../ir/types.js'
import { type Rewriter, rewrite } from '../../lower/rewriter.js'
import { explicitArguments, joined, nativeCall, nativeQuery } from '../../lower/sampling.js'
import { AddedUniforms } from './added-uniforms.js'
import { isEs, requireFeature } from './features.js'
import type { Job, TargetPass } from './job.js'
import { requireTextureType, TextureBindings } from './texture-bindings.js'

/** Replaces textures and samplers with combined uniforms, and texture functions with GLSL's. */
export const lowerGlslTextures: TargetPass = (module, job) => {
  const lowering = new TextureLowering(job)
  const { functions } = rewrite(module, {
    traits: Trait.Texture,
    leave: (node, rewriter) =>
      node.kind === ExpressionKind.Builtin && node.detail.traits & Trait.Texture ? lowering.call(node, rewriter) : node,
  })
  const globals = [...module.globals.filter(({ space }) => space !== 'handle'), ...lowering.bindings.variables]
  return lowering.added.declaredIn(withFunctions(module, functions, globals))
}

const BGRA = [2, 1, 0, 3]

class TextureLowering {
  readonly bindings: TextureBindings
  readonly added: AddedUniforms

  constructor(private readonly job: Job) {
    this.bindings = new TextureBindings(job)
    this.added = new AddedUniforms(job)
  }

  call(call: BuiltinCall, rewriter: Rewriter): Expression {
    const { name } = call.detail
    const args = explicitArguments(call, rewriter, (given) => this.size(given, call.at))
    const { info, coords, layer, level, sample } = args
    requireTextureType(this.job, info, call.at)
    if (isEs(this.job) && (name === 'textureNumLevels' || name === 'textureNumSamples')) {
      return this.added.read(
        name === 'textureNumLevels' ? 'texture-levels' : 'texture-samples',
        U32,
        rootOf(args.texture),
        call.at,
      )
    }
    const texture = this.handle(args, call.at)
    const reordered = (texel: Expression): Expression =>
      info.format === 'bgra8unorm' ? build.swizzle(texel, BGRA) : texel
    const position = (): Expression => joined(Scalar.I32, [coords, this.isWidened(args) && build.i32(0), layer])
    switch (name) {
      case 'textureDimensions':
        return this.size(args, call.at)
      case 'textureNumLayers':
        return cast(Scalar.U32, build.part(this.extent(args, call.at), 2))
      case 'textureNumLevels':
      case 'textureNumSamples':
        return cast(
          Scalar.U32,
          nativeCall(call, name === 'textureNumLevels' ? 'textureQueryLevels' : 'textureSamples', [texture], I32),
        )
      case 'textureStore':
        return nativeCall(call, 'imageStore', [texture, position(), reordered(required(args.value))])
      case 'textureLoad': {
        this.bindings.requireLoadable(rootOf(args.texture), call.at)
        const last = level ?? sample
        return reordered(
          texelCall(call, info.family === 'storage' ? 'imageLoad' : 'texelFetch', [
            texture,
            position(),
            last && cast(Scalar.I32, last),
          ]),
        )
      }
      case 'textureGather':
      case 'textureGatherCompare':
        requireFeature(this.job, 'textureGather', call.at)
        return nativeCall(call, `textureGather${args.offset ? 'Offset' : ''}`, [
          texture,
          joined(Scalar.F32, [coords, layer]),
          args.reference,
          args.offset,
          args.component && cast(Scalar.I32, args.component),
        ])
      default:
        return args.reference ? this.compare(call, texture, args, rewriter) : this.sample(call, texture, args)
    }
  }

  private handle({ texture, sampler }: TextureArguments, at: number): Expression {
    return build.use(this.bindings.combined(rootOf(texture), sampler ? rootOf(sampler) : null, at), texture.at)
  }

  private isWidened({ info }: TextureArguments): boolean {
    return info.dimension === '1d' && isEs(this.job)
  }

  /** The sides and then the layers. */
  private extent(args: TextureArguments, at: number): Expression {
    const { info, level } = args
    const type = vectorOf(Scalar.I32, sizeCount(info) + Number(info.arrayed || this.isWidened(args)))
    const texture = this.handle(args, at)
    if (info.family === 'storage') return nativeQuery(type, 'imageSize', [texture], at)
    return nativeQuery(
      type,
      'textureSize',
      [texture, !info.multisampled && cast(Scalar.I32, level ?? build.i32(0))],
      at,
    )
  }

  private size(args: TextureArguments, at: number): Expression {
    const extent = this.extent(args, at)
    const sides = sizeCount(args.info)
    return cast(
      Scalar.U32,
      componentCount(extent.type) === sides ? extent : build.swizzle(extent, [0, 1].slice(0, sides)),
    )
  }

  private sample(call: BuiltinCall, texture: Expression, args: TextureArguments): Expression {
    const { coords, layer, level, ddx, ddy, offset, bias } = args
    const position = joined(Scalar.F32, [coords, this.isWidened(args) && build.constant(F32, 0.5), layer])
    return texelCall(call, `texture${level ? 'Lod' : ddx ? 'Grad' : ''}${offset ? 'Offset' : ''}`, [
      texture,
      position,
      level,
      ddx,
      ddy,
      offset,
      bias,
    ])
  }

  /** GLSL has few forms for shadow samplers, so gradients stand in for the missing ones. */
  private compare(call: BuiltinCall, texture: Expression, args: TextureArguments, rewriter: Rewriter): Expression {
    const { info, layer, level, reference, offset } = args
    if (info.dimension === 'cube' && info.arrayed) {
      if (level) requireFeature(this.job, 'comparing a cube array at level 0', call.at)
      return nativeCall(call, level ? 'textureLod' : 'texture', [
        texture,
        joined(Scalar.F32, [args.coords, layer]),
        reference,
        level,
      ])
    }
    let coords = required(args.coords)
    let gradients: Expression[] = []
    if (level && (layer || info.dimension === 'cube'))
      gradients = Array(2).fill(build.zero(vectorOf(Scalar.F32, coordinateCount(info))))
    else if (layer && offset) {
      coords = rewriter.pin(coords, 'coords')
      gradients = ['dFdx', 'dFdy'].map((derivative) => nativeCall(coords, derivative, [coords]))
    }
    const lod = gradients.length > 0 ? 'Grad' : level ? 'Lod' : ''
    return nativeCall(call, `texture${lod}${offset ? 'Offset' : ''}`, [
      texture,
      joined(Scalar.F32, [coords, layer, reference]),
      lod === 'Lod' && level,
      ...gradients,
      offset,
    ])
  }
}

/** A depth texture that is not compared is a plain one, whose depth is the first component. */
function texelCall(call: BuiltinCall, name: string, operands: readonly (Expression | undefined)[]): Expression {
  return call.type.kind === TypeKind.Scalar
    ? build.part(nativeCall(call, name, operands, vectorOf(Scalar.F32, 4)), 0)
    : nativeCall(call, name, operands)
}
