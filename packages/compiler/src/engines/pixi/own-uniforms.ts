// The uniforms that Pixi itself sets: on WebGPU by their place, and on WebGL by their name.
import { inputsOf } from '../../analysis/ports.js'
import type { EntryFunc, Module } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { F32, matrixOf, membersOf, Scalar, type StructType, structOf, type Type, vectorOf } from '../../ir/types.js'

/** What a shader is for, as far as its text tells. */
export type Role = 'filter' | 'mesh' | 'either'

export interface OwnBlock {
  /** Its usual declaration, for a message. */
  readonly place: string
  readonly struct: StructType
  matches(variable: Variable): boolean
}

const [VEC2, VEC4, MAT3] = [vectorOf(Scalar.F32, 2), vectorOf(Scalar.F32, 4), matrixOf(Scalar.F32, 3, 3)]

const structWith = (members: Record<string, Type>): StructType =>
  structOf(
    '',
    Object.entries(members).map(([name, type]) => ({ name, type })),
  )

export const FILTER: OwnBlock = {
  place: '@group(0) @binding(0)',
  struct: structWith({
    uInputSize: VEC4,
    uInputPixel: VEC4,
    uInputClamp: VEC4,
    uOutputFrame: VEC4,
    uGlobalFrame: VEC4,
    uOutputTexture: VEC4,
  }),
  matches: ({ group, index }) => group === 0 && index === 0,
}

const meshBlock = (group: number, name: string, members: Record<string, Type>): OwnBlock => ({
  place: `'${name}' at @group(${group}) @binding(0)`,
  struct: structWith(members),
  matches: (variable) => variable.name === name && variable.group === group,
})

export const MESH = [
  meshBlock(0, 'globalUniforms', {
    uProjectionMatrix: MAT3,
    uWorldTransformMatrix: MAT3,
    uWorldColorAlpha: VEC4,
    uResolution: VEC2,
  }),
  meshBlock(1, 'localUniforms', { uTransformMatrix: MAT3, uColor: VEC4, uRound: F32 }),
]

export const OWN_BLOCKS: Readonly<Record<Role, readonly OwnBlock[]>> = { filter: [FILTER], mesh: MESH, either: [] }

export function roleOf({ globals }: Module, program: readonly EntryFunc[]): Role {
  const vertex = program.find(({ entry }) => entry.stage === 'vertex')
  if (!vertex) return 'filter'
  const used = globals.filter((global) => program.some(({ callee }) => callee.uses.has(global)))
  if (used.some((global) => MESH.some(({ matches }) => matches(global)))) return 'mesh'
  const first = used.find((global) => global.isResource && FILTER.matches(global))
  const isFilters = ({ name }: { name: string }): boolean => FILTER.struct.members.some((own) => own.name === name)
  if (first) return first.name === 'gfu' || membersOf(first.type).some(isFilters) ? 'filter' : 'mesh'
  return inputsOf(vertex).some(({ name, slot }) => !slot.builtin && name !== 'aPosition') ? 'mesh' : 'either'
}
