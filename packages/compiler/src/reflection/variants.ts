import { modelOf } from '../check/check.js'
import { type Diagnostic, toDiagnostic } from '../diagnostics/diagnostic.js'
import { problem } from '../diagnostics/problem.js'
import { type Analysis, analysisOf, type Input, reporting } from '../shader.js'
import type { ReflectedMember, ReflectedStruct } from './interface.js'
import { describeStructs } from './structs.js'

/**
 * For variants of a shader that the host feeds with the same bytes, by name: an error for each struct of the first that
 * another lays out differently. Throws a `ShaderError` if one of them is wrong.
 */
export function compareVariants(variants: Record<string, Input>): Diagnostic[] {
  const [first, ...others] = Object.entries(variants).map(([name, input]) => new Variant(name, analysisOf(input, {})))
  return others.flatMap((other) =>
    [...other.structs].flatMap(([name, struct]) => {
      const model = first.structs.get(name)
      const difference = model && differenceOf(model, struct)
      if (!difference) return []
      const [theirs, ours] = difference
      const found = problem(other.placeOf(name), 'variant-layout', name, other.name, first.name)
        .note(`in ${other.name}, ${ours}`)
        .note(`in ${first.name}, ${theirs}`, first.placeOf(name), first.analysis.file)
      return toDiagnostic(found, other.analysis.file)
    }),
  )
}

class Variant {
  readonly structs: ReadonlyMap<string, ReflectedStruct>
  private readonly places = new Map<string, number>()

  constructor(
    readonly name: string,
    readonly analysis: Analysis,
  ) {
    const { file, checked } = analysis
    const structs = reporting(file, () => describeStructs(checked.module))
    this.structs = new Map(structs.map((struct) => [struct.name, struct]))
    for (const node of modelOf(checked).unit.declarations)
      if (node.kind === 'struct') this.places.set(node.name.text, node.at)
  }

  placeOf(struct: string): number {
    return this.places.get(struct) ?? 0
  }
}

/** The first thing in which two structs differ, in words for each. */
function differenceOf(a: ReflectedStruct, b: ReflectedStruct): [string, string] | undefined {
  for (let index = 0; index < Math.max(a.members.length, b.members.length); index++) {
    const [one, other] = [a.members.at(index), b.members.at(index)]
    if (layoutOf(one) !== layoutOf(other)) return [inWords(one, index), inWords(other, index)]
  }
  return a.size === b.size ? undefined : [`it has ${a.size} bytes`, `it has ${b.size} bytes`]
}

/** An atomic lies as its value does, so the shape counts and not the type. */
const layoutOf = (member: ReflectedMember | undefined): string =>
  JSON.stringify([member?.name, member?.offset, member?.shape])

const inWords = (member: ReflectedMember | undefined, index: number): string =>
  member ? `'${member.name}: ${member.type}' is at byte ${member.offset}` : `it has no member ${index + 1}`
