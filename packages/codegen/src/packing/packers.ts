import type { ReflectedStruct, Reflection, Shape, VertexBufferLayout } from '@polyshade/compiler'

/** A struct, or a buffer binding of another type: what a shader module exports with `pack`, `write` and `unpack`. */
export interface Packer {
  /** In WGSL. */
  name: string
  exportName: string
  comment?: string
  shape: Shape
  size: number
  /** The runtime-sized array that ends it. A binding that is such an array has no `member`. */
  tail?: { member?: string; offset: number; stride: number }
  vertexBuffer?: VertexBufferLayout
}

/** What some form of import exports already, as a value or as a type. A new name here would rename a user's export. */
// biome-ignore format: a list
const TAKEN = new Set([
  'entryPoints', 'reflection', 'onUpdate', 'vertex', 'fragment', 'compute', 'wgsl', 'msl', 'hlsl', 'glsl', 'spirv',
  'EntryPointName', 'BindingName', 'OverrideName', 'PipelineConstants',
])

/** No WGSL name holds a dollar sign, so this cannot clash in its turn. */
export const exportNameOf = (name: string): string => (TAKEN.has(name) ? `${name}$` : name)

/** The module of `?tsl` has fewer exports of its own. */
export const tslExportName = (name: string): string =>
  ['entryPoints', 'reflection', 'onUpdate'].includes(name) ? `${name}$` : name

export type Packable = Pick<Reflection, 'structs' | 'bindings'>

export function packersOf({ structs, bindings }: Packable): Packer[] {
  const packers = structs.map(structPacker)
  for (const { name, comment, shape, size = 0 } of bindings)
    if (shape && shape.kind !== 'struct')
      packers.push({ name, exportName: exportNameOf(name), comment, shape, size, tail: tailOf(shape, 0) })
  return packers
}

/** A struct that can be the element of an array. */
export const isRepeatable = ({ shape, tail }: Packer): boolean => shape.kind === 'struct' && !tail

function structPacker({ name, comment, size, members, vertexBuffer }: ReflectedStruct): Packer {
  const last = members[members.length - 1]
  const tail = tailOf(last.shape, last.offset, last.name)
  return { name, exportName: exportNameOf(name), comment, shape: { kind: 'struct', name }, size, tail, vertexBuffer }
}

function tailOf(shape: Shape, offset: number, member?: string): Packer['tail'] {
  if ((shape.kind !== 'array' && shape.kind !== 'bytes') || shape.length !== undefined) return undefined
  return { member, offset, stride: shape.kind === 'array' ? shape.stride : 1 }
}

/** What a text that does not compile seems to export. It may name too much, which does no harm. */
export function likelyExports(text: string): string[] {
  const declared = text.matchAll(/\b(?:struct\s+|fn\s+|var\s*<[\w\s,]*>\s*)([\p{ID_Start}_]\p{ID_Continue}*)/gu)
  return [...new Set(Array.from(declared, ([, name]) => exportNameOf(name)))].filter((name) => name !== 'default')
}
