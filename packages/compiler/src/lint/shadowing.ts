import { MeaningKind } from '../check/model.js'
import { findPredeclared } from '../check/predeclared.js'
import { problem } from '../diagnostics/problem.js'
import { byStart, type Edit } from '../link/joined-file.js'
import * as ast from '../syntax/ast.js'
import type { Fix, Placed } from './finding.js'
import { wordsOf } from './left-out.js'
import type { Own, Subject } from './subject.js'
import { isBinding } from './unused.js'

type Declared = ast.NamedDeclaration | ast.Field

export function* shadowedBuiltins(subject: Subject): Generator<Placed> {
  const { leftOut, globals, locals, contents } = subject
  // There the linker's own rule reports it, or is told not to.
  const isLeftToLinker = leftOut.has('wildcardable') || leftOut.has('builtin_shadow')
  let taken: ReadonlySet<string> | undefined
  for (const own of [...(isLeftToLinker ? [] : globals), ...locals]) {
    const { node, span } = own
    const kind = findPredeclared(node.name.text)?.kind
    if (kind === undefined) continue
    const noun = kind === MeaningKind.Builtin ? 'function' : kind === MeaningKind.Enumerant ? 'enumerant' : 'type'
    taken ??= new Set(contents.flatMap(wordsOf))
    const fix = isSeenByHost(own) || subject.mayBeUsedElsewhere(own) ? undefined : renaming(subject, own, taken)
    yield { problem: problem(span, 'shadowed-builtin', node.name.text, noun), at: node.at, isUnnecessary: false, fix }
  }
}

/** It binds, sets or imports these by name. */
function isSeenByHost({ node, owner }: Own<Declared>): boolean {
  if (node.kind === 'field') return ast.isEntryPoint(owner)
  return node.kind === 'override' || node.kind === 'struct' || ast.isEntryPoint(node) || isBinding(node)
}

function renaming(subject: Subject, { node, span }: Own<Declared>, taken: ReadonlySet<string>): Fix | undefined {
  const old = node.name.text
  let suffix = 1
  while (taken.has(`${old}_${suffix}`)) suffix++
  const text = `${old}_${suffix}`
  const edits: Edit[] = [{ ...span, text }]
  for (const { start } of subject.mentionsOf(node)) {
    const mention = subject.own.word(start, old)
    if (!mention) return undefined
    edits.push({ ...mention, text })
  }
  return { title: `Rename '${old}' to '${text}'`, edits: edits.sort(byStart) }
}
