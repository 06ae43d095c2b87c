import type { Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { textureInfo } from '../../ir/textures.js'
import { TypeKind } from '../../ir/types.js'
import { mappedSlot } from '../shared/binding-map.js'
import { bindSource } from '../shared/resources.js'
import type { HlslPurpose } from './interface.js'
import type { Job } from './job.js'

interface Register {
  registerClass: 'b' | 't' | 'u' | 's'
  slot: number
  space: number
}

/** The `b` register of each added constant buffer. */
const ADDED_SLOTS = { immediates: 0, 'first-vertex-and-instance': 1, 'workgroup-count': 2 }

export const spellRegister = ({ registerClass, slot, space }: Partial<Register>): string =>
  `register(${registerClass}${slot}, space${space})`

function classOf({ space, access, type }: Variable): Register['registerClass'] {
  if (space === 'uniform') return 'b'
  return type.kind === TypeKind.Sampler ? 's' : (textureInfo(type)?.access ?? access) === 'read' ? 't' : 'u'
}

/** By default, added buffers take the space after the last group, which no binding of the source can clash with. */
export function bindAdded(job: Job, variable: Variable, purpose: HlslPurpose | 'immediates'): void {
  const register: Register = {
    registerClass: 'b',
    slot: ADDED_SLOTS[purpose],
    space: job.source.globals.reduce((last, { group }) => Math.max(last, group), -1) + 1,
    ...mappedSlot(job.own.bindings, purpose),
  }
  job.decorations.set(variable, spellRegister(register))
  job.resources.set(variable, { origin: 'added', purpose, ...register })
}

export function assignRegisters(module: Module, job: Job): Module {
  for (const variable of module.globals) {
    if (variable.space === 'immediate') bindAdded(job, variable, 'immediates')
    if (!variable.isResource) continue
    const { slot = variable.index, space = variable.group } = mappedSlot(job.own.bindings, variable) ?? {}
    const register: Register = { registerClass: classOf(variable), slot, space }
    job.decorations.set(variable, spellRegister(register))
    bindSource(job, variable, register)
  }
  return module
}
