// What Pixi cannot bind, or would bind otherwise on one renderer than on the other.
import { portsOf } from '../../analysis/ports.js'
import type { EntryFunc, Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { TypeKind } from '../../ir/types.js'
import { boundNamesOf, looseUniformsOf, resourcesOf } from '../../targets/glsl/bound-names.js'
import type { Job } from '../../targets/glsl/job.js'
import { structsIn } from '../../targets/shared/host-structs.js'
import { refuse } from '../shared/preset.js'
import { OWN_BLOCKS, type OwnBlock, type Role } from './own-uniforms.js'

export const LABEL = 'Pixi'

/** By binding: Pixi's uniforms, the input, its sampler and the backdrop. */
const FILTER_GROUP = [TypeKind.Struct, TypeKind.Texture, TypeKind.Sampler, TypeKind.Texture]

export function checkGlsl(job: Job, program: readonly EntryFunc[], role: Role): void {
  const hasVertexStage = program.some(({ entry }) => entry.stage === 'vertex')
  for (const bound of boundNamesOf(job, program)) {
    const { kind, name, at } = bound
    if (kind === 'uniform' && structsIn([bound]).size > 0)
      job.refuse(at, `the uniform '${name}', which holds a struct`, 'move its members up, or use an array for each')
    if (name === 'aPosition' && !hasVertexStage)
      job.refuse(at, `the ${kind} '${name}' beside a filter's attribute of that name`, 'rename it')
    if (kind === 'attribute' && role === 'filter' && name !== 'aPosition')
      job.refuse(at, `the attribute '${name}' in a filter`, "a filter's one attribute is 'aPosition'")
  }
  for (const { name, type, group, index, at } of resourcesOf(job, program)) {
    if (type.kind === TypeKind.Texture && (type.texture.dimension === '1d' || type.texture.family === 'external'))
      job.refuse(at, `the texture '${name}', a ${type.name}`, 'use a texture_2d')
    if (role === 'filter' && group === 0 && type.kind !== FILTER_GROUP[index])
      job.refuse(
        at,
        `'${name}' at binding ${index} of a filter's group 0`,
        'Pixi fills that group with its uniforms, the input, a sampler and the backdrop; move this to group 1',
      )
  }
}

const describe = ({ struct, place }: OwnBlock): string =>
  `${place} holds, in this order: ${struct.members.map(({ name, type }) => `${name}: ${type.name}`).join(', ')}`

/** Runs once the uniforms that the stage reads are known, since the others do no harm. */
export function checkOwnUniforms(job: Job, program: readonly EntryFunc[], role: Role): void {
  const read = new Set(job.fixedNames.values())
  for (const buffer of resourcesOf(job, program).filter(({ space }) => space === 'uniform'))
    for (const { name, type, offset, at } of looseUniformsOf(buffer).filter(({ name }) => read.has(name)))
      for (const block of OWN_BLOCKS[role]) {
        const own = block.struct.members.find((member) => member.name === name)
        if (!block.matches(buffer)) {
          if (own)
            job.refuse(
              at,
              `a uniform '${name}' beside its own`,
              `on WebGL Pixi overwrites it; rename it, or read Pixi's: ${describe(block)}`,
            )
        } else if (own?.type !== type || own.offset !== offset)
          job.refuse(at, `'${name}' at this place among its own uniforms`, describe(block))
      }
}

/** What its regular expressions would miss, however it is printed. */
export function checkWgsl({ globals }: Module, program: readonly EntryFunc[]): void {
  for (const { name, type, at } of globals.filter(({ isResource }) => isResource))
    if (/[^\0-\x7f]/.test(name + type.name))
      refuse(LABEL, at, `the binding '${name}', whose name or type is not ASCII`, 'rename it')

  const hasAttributes = (parameter: Variable): boolean => portsOf(parameter).some(({ slot }) => !slot.builtin)
  const parameters = program.find(({ entry }) => entry.stage === 'vertex')?.parameters.filter(hasAttributes) ?? []
  const struct = parameters.find(({ type }) => type.kind === TypeKind.Struct)
  if (struct && parameters.length > 1)
    refuse(
      LABEL,
      parameters[1].at,
      'attributes both in a struct and outside it',
      'put them all in one struct, or make each a parameter',
    )
  if (struct && /\W/.test(struct.name + struct.type.name))
    refuse(LABEL, struct.at, `the parameter '${struct.name}', whose name or type is not ASCII`, 'rename it')
}
