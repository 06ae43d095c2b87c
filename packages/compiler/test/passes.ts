// How the tests beside the passes run them.

import { dump } from '../src/ir/dump.js'
import { lowerVerified } from './lowering.js'

export const UNCHANGED = 'unchanged'

/**
 * Makes a function from WGSL to the dump of what the last of `passes` makes of it, or to `UNCHANGED`. The other passes
 * prepare its input. The IR is verified after each. A source with no entry point keeps all its declarations.
 */
export const lowering =
  (passes, defaults = {}) =>
  (source, options = {}) => {
    const dumps = []
    const record = (module, job) => {
      dumps.push(dump(module, notesOf(job)))
      return module
    }
    const recorded = [...passes.slice(0, -1), record, passes.at(-1), record]
    lowerVerified(source, { target: 'msl', ...defaults, ...options }, recorded)
    const [before, after] = dumps
    return after === before ? UNCHANGED : after
  }

/** The dump of what a target's first pass is given. */
export function firstInput(source, options = {}) {
  return dump(lowerVerified(source, { target: 'msl', ...options }, []))
}

const notesOf = (job) => (symbol) => {
  const { slot, space } = job.resources.get(symbol) ?? {}
  // The slot of a parameter or member is what the source says, so only a global's is news.
  return job.decorations.get(symbol) ?? listed({ slot, space, ...(symbol.isGlobal && symbol.slot) })
}

const listed = (fields) =>
  Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ')
