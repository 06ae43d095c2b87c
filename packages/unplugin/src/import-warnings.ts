// Warnings about an import, which have no place in the shader but its start.

import type { Diagnostic, LinkedSource } from '@polyshade/compiler/wgsl'
import { isTargetCondition } from '@polyshade/files'
import type { Query } from '@polyshade/options'
import type { Compiled } from './module/generate.js'
import { outputsOf } from './variant.js'

/** A misspelt condition would give another permutation in silence. */
export function untestedConditions(sources: readonly LinkedSource[], { conditions }: Query): Diagnostic[] {
  const [filename] = sources[0].files
  const tested = [...new Set(sources.flatMap((source) => source.conditions))]
  // Another target may read other files, which do test it.
  if (tested.some(isTargetCondition)) return []
  const notes = tested.length > 0 ? [`it tests: ${tested.join(', ')}`] : []
  return [...conditions.keys()]
    .filter((name) => !tested.includes(name))
    .map((name) =>
      warning(
        filename,
        'untested-condition',
        `an import sets the condition '${name}', which this shader never tests`,
        notes,
      ),
    )
}

/** A misspelt constant would leave the shared value in force. One that only a branch left out uses is no slip. */
export function unusedConstants(sources: readonly LinkedSource[], { constants }: Query): Diagnostic[] {
  if (constants.size === 0 || sources.some(({ conditions }) => conditions.some(isTargetCondition))) return []
  const [{ files, contents }] = sources
  const words = new Set(contents.flatMap((text) => text.match(/\p{XID_Continue}+/gu) ?? []))
  return [...constants.keys()]
    .filter((name) => !words.has(name))
    .map((name) =>
      warning(files[0], 'unused-constant', `an import sets the constant '${name}', which this shader never names`, []),
    )
}

/** No error, since the app may want only the packers or the reflection. */
export function emptyProgram({ shader: { filename }, variants }: Compiled): Diagnostic[] {
  if (variants.every(({ variant }) => outputsOf(variant).length > 0)) return []
  const wayOut = 'add a @vertex, @fragment or @compute function; for its packers alone, import the file with ?wgsl'
  return [warning(filename, 'no-entry-point', 'this shader has no entry point, so its GLSL has no stages', [wayOut])]
}

function warning(filename: string, code: string, message: string, notes: readonly string[]): Diagnostic {
  const start = { filename, line: 1, column: 1, length: 0 }
  return { severity: 'warning', code, message, ...start, notes: notes.map((message) => ({ message })), frame: '' }
}
