// Where the names of a shader are declared.
import type { LinkedSource } from '@polyshade/compiler'
import { fromLinkedSource, namedPartOf, parse } from './compiler.js'
import { memberKey, type Places } from './marks.js'

/** In a linked text, by the keys of marks. */
export type Offsets = ReadonlyMap<string, number>

export function offsetsIn(text: string): Offsets {
  const offsets = new Map<string, number>()
  for (const node of parse(text).declarations.flatMap((declaration) => namedPartOf(declaration) ?? [])) {
    offsets.set(node.name.text, node.at)
    if (node.kind === 'struct')
      for (const { name, at } of node.members) offsets.set(memberKey(node.name.text, name.text), at)
  }
  return offsets
}

/** Follows the offsets back through includes and imports, to the files that the user wrote. */
export function placesOf(offsets: Offsets, source: LinkedSource): Places {
  const linked = fromLinkedSource(source)
  return (key) => {
    const offset = offsets.get(key)
    if (offset === undefined) return undefined
    const { file, start } = linked.origin(offset)
    return { filename: file.filename, ...file.position(start) }
  }
}
