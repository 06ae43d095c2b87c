import type { ReflectedStruct, Reflection, Shape } from '@polyshade/compiler'
import { exportNameOf, isRepeatable, type Packer, packersOf } from '../packing/packers.js'
import { marked, memberKey } from './marks.js'
import { block, docOf, localNameOf, optional } from './spelling.js'

/** What `pack` takes, what `write` takes, and what `unpack` gives. Each is a suffix of a struct's interface. */
const USES = ['', '$Partial', '$Unpacked'] as const
type Use = (typeof USES)[number]

/** A longer tuple would only slow the editor. */
export const LONGEST_TUPLE = 16

/** The interfaces and the packer of each struct and bare binding. `declare` is empty within an ambient module. */
export function packerDeclarations(reflection: Reflection, declare: string): string[] {
  const structs = new Map(reflection.structs.map((struct) => [struct.name, struct]))
  return packersOf(reflection).flatMap((packer) => {
    const { name, exportName } = packer
    const local = localNameOf(exportName)
    const struct = structs.get(name)
    return [
      '',
      ...(struct ? USES.flatMap((use) => interfaceOf(struct, use, local === exportName)) : []),
      ...docOf(packer),
      `${local === exportName ? 'export ' : declare}const ${marked(local, name)}: ${packerType(packer)}`,
      ...(local === exportName ? [] : [`export { ${local} as ${exportName} }`]),
    ]
  })
}

function packerType(packer: Packer): string {
  const { shape, size, tail, vertexBuffer } = packer
  const kind = tail ? 'RuntimeSizedPacker' : isRepeatable(packer) ? 'StructPacker' : 'Packer'
  const types = USES.map((use) => typeOf(shape, use))
  return `$.${kind}<${types.join(', ')}, ${size}>${vertexBuffer ? ' & $.VertexInput' : ''}`
}

const interfaceName = (struct: string, use: Use): string => (use ? struct + use : localNameOf(exportNameOf(struct)))

function interfaceOf(struct: ReflectedStruct, use: Use, keepsName: boolean): string[] {
  const members = struct.members.flatMap((member) => {
    const { name, shape } = member
    const type = typeOf(shape, use)
    const line = use === '$Partial' ? optional(name, type) : `${name}: ${type}`
    return [...docOf(member), marked(line, memberKey(struct.name, name))]
  })
  const head = `${keepsName || use ? 'export ' : ''}interface ${marked(interfaceName(struct.name, use), struct.name)}`
  return [...(use ? [] : docOf(struct)), ...block(head, members)]
}

function typeOf(shape: Shape, use: Use): string {
  switch (shape.kind) {
    case 'scalar':
      return 'number'
    case 'vector':
      return numbers(shape.length, use)
    case 'matrix':
      return shape.columns === 3 && shape.rows === 3 && use !== '$Unpacked'
        ? '$.Numbers<9 | 12>'
        : numbers(shape.columns * shape.rows, use)
    case 'struct':
      return interfaceName(shape.name, use)
    case 'bytes':
      return use === '$Unpacked' ? '$.Bytes' : '$.Elements<number>'
    case 'array': {
      const element = typeOf(shape.element, use) + (use === '$Partial' ? ' | undefined' : '')
      const length = shape.length !== undefined && shape.length <= LONGEST_TUPLE ? `, ${shape.length}` : ''
      return `$.${use === '$Unpacked' ? 'Tuple' : 'Elements'}<${element}${length}>`
    }
  }
}

const numbers = (length: number, use: Use): string =>
  use === '$Unpacked' ? `$.Tuple<number, ${length}>` : `$.Numbers<${length}>`
