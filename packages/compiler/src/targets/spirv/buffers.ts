import { asStruct, isIndexable, isScalarOrVector, roundUp, strideOf, type Type } from '../../ir/types.js'
import { addressByOffset } from '../../lower/address-by-offset.js'
import { uniformWords } from '../../lower/uniform-words.js'
import { memoized } from '../../memoized.js'
import { mappedSlot } from '../shared/binding-map.js'
import { bindSource } from '../shared/resources.js'
import type { TargetPass } from './job.js'

const ROW = 16

/** Vulkan wants each array, matrix and struct of a uniform buffer to have whole rows of 16 bytes to itself. */
const fitsUniformRules = memoized((type: Type): boolean => {
  if (isScalarOrVector(type)) return true
  if (isIndexable(type)) return strideOf(type) % ROW === 0 && fitsUniformRules(type.element)
  const { members } = asStruct(type)
  return members.every(({ type: part, offset, index }) => {
    if (isScalarOrVector(part)) return true
    const next = members[index + 1]?.offset ?? Number.POSITIVE_INFINITY
    return offset % ROW === 0 && next >= roundUp(offset + part.size, ROW) && fitsUniformRules(part)
  })
})

/** A uniform buffer that breaks those rules is read as words, so that no device feature is needed. */
export const readOddUniformsAsWords: TargetPass = (module) =>
  addressByOffset(module, (variable) =>
    variable.space === 'uniform' && !fitsUniformRules(variable.type) ? uniformWords(variable) : undefined,
  )

export const bindResources: TargetPass = (module, job) => {
  const map = job.own.bindings
  for (const variable of module.globals)
    if (variable.isResource)
      bindSource(job, variable, mappedSlot(map, variable) ?? { slot: variable.index, space: variable.group })
    else if (variable.space === 'immediate' && variable.at >= 0) bindSource(job, variable, {})
  return module
}
