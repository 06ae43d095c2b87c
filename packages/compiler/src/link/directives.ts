import type { Span } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { Joiner, removal } from './joined-file.js'
import { landmarksOf } from './landmarks.js'
import { openBranches, Preprocessor } from './preprocessor.js'

const MAY_HAVE_DIRECTIVES = /\b(?:enable|requires|diagnostic|import|wildcardable)\b/

/** Moves directives and imports to the top of a joined text, and drops repeated directives. */
export function hoistDirectives(file: SourceFile): SourceFile {
  const { text } = file
  if (!MAY_HAVE_DIRECTIVES.test(text)) return file
  const joiner = new Joiner(file)
  const preprocessor = new Preprocessor()
  const moved: Span[] = []
  const seen = new Set<string>()
  for (const landmark of landmarksOf(text)) {
    if (landmark.kind === 'hash') preprocessor.meet(landmark, file)
    // One that is under an `#ifdef` moves only if it must, and takes that along.
    if (landmark.kind !== 'directive' || (preprocessor.here.size > 0 && !landmark.isLate)) continue
    moved.push(landmark)
    const { start, end } = landmark
    const spelling = text.slice(start, end)
    // The same import means another module in another folder.
    if (seen.has(spelling) && !/\bimport\b/.test(spelling)) continue
    const ending = openBranches(joiner, preprocessor.stableBranches())
    if (ending === '') seen.add(spelling)
    joiner.copy(file, start, end)
    joiner.breakLine(file, end - 1)
    joiner.write(ending, file, landmark)
  }
  if (moved.length === 0) return file
  joiner.copyEdited(
    file,
    moved.map((directive) => removal(text, directive)),
  )
  return joiner.finish()
}
