import * as build from '../../ir/build.js'
import { type Expression, ExpressionKind } from '../../ir/expression.js'
import { isEntry, type Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Holds, type StructType, TypeKind } from '../../ir/types.js'
import { addressByOffset } from '../../lower/address-by-offset.js'
import { rewrite } from '../../lower/rewriter.js'
import { uniformWords } from '../../lower/uniform-words.js'
import { isBuffer, structsIn } from '../shared/host-structs.js'
import { bindSource, numberSlots } from '../shared/resources.js'
import { hasLooseUniforms, hasSourceNames, isWebGl, requireFeature, widensF16 } from './features.js'
import type { Job, TargetPass } from './job.js'
import { agreesWithStd140, isBlock, std430Padding } from './layout.js'
import { MAX_STRUCT_NESTING, structNesting } from './type-checks.js'

/** A buffer's struct is spelt as the block itself, so it is never read or written whole. */
export const isStructBlock = (path: Expression): boolean =>
  path.kind === ExpressionKind.Variable && isBuffer(path.detail) && path.detail.type.kind === TypeKind.Struct

export const blockName = (job: Job, { name, isResource, group, index }: Variable): string =>
  !isResource ? 'wgsl_immediates' : hasSourceNames(job) ? name : `wgsl_block_${group}_${index}`

const hasPadding = (struct: StructType): boolean =>
  (struct.holds & Holds.Padding) !== 0 && std430Padding(struct).some(Boolean)

/** The structs that carry padding members. */
export function paddedStructs(module: Module): Set<StructType> {
  const structs = structsIn(module.globals.filter(({ space }) => space === 'storage'))
  for (const struct of structs) if (!hasPadding(struct)) structs.delete(struct)
  return structs
}

/** Gives each buffer its block. A uniform that std140 would lay out differently is read as words. */
export const lowerGlslBuffers: TargetPass = (module, job) => {
  const padded = paddedStructs(module)
  // Stages must spell a block alike, whichever of them also holds its structs in storage.
  const mayLinkWithStorage = !isWebGl(job) && module.functions.find(isEntry)?.entry.stage !== 'compute'
  const isPadded = (struct: StructType): boolean => (mayLinkWithStorage ? hasPadding(struct) : padded.has(struct))
  const nestsTooDeep = ({ type }: Variable): boolean =>
    isWebGl(job) && structNesting(type) + Number(type.kind !== TypeKind.Struct) > MAX_STRUCT_NESTING
  const needsWords = (buffer: Variable): boolean =>
    !agreesWithStd140(buffer.type) || nestsTooDeep(buffer) || [...structsIn([buffer])].some(isPadded)
  const needsBlock = (variable: Variable): boolean =>
    isBlock(variable) && !(variable.space === 'uniform' && hasLooseUniforms(job))
  const lowered = addressByOffset(module, (variable) =>
    needsBlock(variable) && variable.space !== 'storage' && needsWords(variable) ? uniformWords(variable) : undefined,
  )

  const slots = numberSlots(job.source, (resource) => (isBuffer(resource) ? resource.space : undefined))
  let uniformCount = 0
  slots.forEach((slot, { space }) => {
    if (space === 'uniform') uniformCount = Math.max(uniformCount, slot + 1)
  })
  for (const buffer of lowered.globals.filter(needsBlock)) {
    const { space, access, type, at, name } = buffer
    if (space === 'storage') requireFeature(job, 'storage buffers', at)
    if (type.holds & Holds.WideAtomic) job.objectTo(at, `the 64-bit atomics in '${name}'`, 'use atomic<u32>')
    if (space === 'storage' && type.holds & Holds.F16) {
      if (widensF16(job)) job.objectTo(at, `the f16 in '${name}' as f32`, "turn the option 'glsl.widenF16' off")
      job.extensions.add('GL_EXT_shader_16bit_storage')
    }
    const slot = slots.get(buffer.origin) ?? uniformCount
    const binding = isWebGl(job) ? '' : `, binding = ${slot}`
    job.decorations.set(
      buffer,
      space === 'storage'
        ? `layout(std430${binding}) ${access === 'read' ? 'readonly' : 'coherent'} buffer`
        : `layout(std140${binding}) uniform`,
    )
    bindSource(job, buffer, isWebGl(job) ? {} : { slot })
  }

  return rewrite(lowered, {
    traits: Trait.WholeLoad,
    leave: (node) =>
      node.kind === ExpressionKind.Load && isStructBlock(node.args[0])
        ? build.construct(node.type, build.parts(node.args[0]).map(build.load), node.at)
        : node,
  })
}
