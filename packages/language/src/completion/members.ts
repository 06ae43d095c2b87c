import { type ast, membersOf, nodesAt, SyntaxKind, TypeKind, vectorOf } from '../compiler.js'
import type { Program } from '../program/program.js'
import { documentationOf } from '../queries/describe.js'
import type { Snapshot } from '../workspace.js'
import type { CompletionItem } from './item.js'

/** The members or the swizzles of what stands before the dot at this offset. */
export async function membersAt(
  snapshot: Snapshot,
  program: Program,
  filename: string,
  dot: number,
): Promise<CompletionItem[]> {
  const at = program.offsetOf(filename, dot)
  if (at === undefined) return []
  const access = nodesAt(program.unit, at).findLast(
    (node): node is ast.Member => node.kind === SyntaxKind.Member && node.left.end <= at && at < node.end,
  )
  const type = access && program.receiverOf(access)
  if (type?.kind === TypeKind.Vector)
    return swizzlesOf(type.count, access?.name.text).map((label) => ({
      label,
      kind: 'member',
      detail: vectorOf(type.scalar, label.length).name,
    }))
  const items: CompletionItem[] = []
  for (const member of type ? membersOf(type) : []) {
    const declared = program.declarationAt(member.at)
    const documentation = declared && (await documentationOf(snapshot, program, declared))
    items.push({ label: member.name, kind: 'member', detail: program.inSourceNames(member.type.name), documentation })
  }
  return items
}

/** Each component, the runs of them in order, and each way to go on from what is typed. All 680 would only be noise. */
function swizzlesOf(count: number, typed = ''): string[] {
  const swizzles = ['xyzw', 'rgba'].flatMap((family) => {
    const letters = [...family.slice(0, count)]
    const runs = letters.flatMap((_, from) =>
      letters.slice(from + 1).map((_, more) => family.slice(from, from + more + 2)),
    )
    const isStarted = typed !== '' && typed.length <= 4 && [...typed].every((letter) => letters.includes(letter))
    const longer = isStarted ? [typed, ...letters.map((letter) => (typed + letter).slice(0, 4))] : []
    return [...letters, ...runs, ...longer]
  })
  return [...new Set(swizzles)]
}
