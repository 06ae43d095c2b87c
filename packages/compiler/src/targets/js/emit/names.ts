// WGSL has no `$`, so all that the output adds has one, and the user's names stay as they are.

import { memoized } from '../../../memoized.js'

/** What an import of any shader exports beside its code, and what would make the module look like a promise. */
const TAKEN_EXPORTS = ['entryPoints', 'reflection', 'onUpdate', 'then']

/** JavaScript's own words that WGSL does not reserve too, and the globals that the output or an import of it uses. */
const RESERVED = `arguments catch delete do eval export extends finally function implements import in instanceof interface
  new null package private protected public static super this throw try typeof undefined var void with yield await class
  debugger enum instantiate fround imul Array ArrayBuffer DataView Error Float32Array Float64Array Infinity Int16Array
  Int32Array Int8Array JSON Map Math NaN Number Object RangeError String TypeError Uint16Array Uint32Array Uint8Array
  Set console exports`

const wordsIn = memoized((lists: readonly string[]) => new Set(lists.join(' ').split(/\s+/)))
const IN_FUNCTIONS = [RESERVED]

export const exportNameOf = (name: string): string => (TAKEN_EXPORTS.includes(name) ? `${name}$` : name)

/** Nested scopes, in which no name hides another: JavaScript would hide it from the start of the block. */
export class Scopes {
  private readonly visible: Set<string>
  private readonly declared: string[] = []
  private suffix = 0

  constructor(outer: Iterable<string> = []) {
    this.visible = new Set(outer)
  }

  declare(hint: string): string {
    // Lowering names some functions for a type.
    const wanted = hint.replace(/[<>, ]+/g, '_')
    let name = wordsIn(IN_FUNCTIONS).has(wanted) ? `${wanted}$` : wanted
    while (this.visible.has(name)) name = `${wanted}$${++this.suffix}`
    this.visible.add(name)
    this.declared.push(name)
    return name
  }

  within(body: () => void): void {
    const outer = this.declared.length
    body()
    for (const name of this.declared.splice(outer)) this.visible.delete(name)
  }
}
