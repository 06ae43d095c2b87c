import { reporting } from '../diagnostics/diagnostic.js'
import { SourceFile } from '../diagnostics/source-file.js'
import { type Landmark, landmarksOf } from './landmarks.js'
import type { Conditions } from './wesl/conditions.js'
import { parseAlone, type Unit } from './wesl/unit.js'

const MAY_HAVE_LANDMARKS = /#|\/\*/
/** The sets of conditions under which one file stays parsed. */
const MOST_UNITS = 4

/** A file as the user wrote it, with what its text alone decides. That is worked out once, for all links. */
export class ShaderFile extends SourceFile {
  private found: readonly Landmark[] | undefined
  /** The conditions that it tests, whatever their values. */
  private tested: readonly string[] = []
  /** By those values. */
  private units: Map<string, Unit> | undefined

  /** Its includes and the lines of another preprocessor. */
  get landmarks(): readonly Landmark[] {
    this.found ??= MAY_HAVE_LANDMARKS.test(this.text) ? reporting(this, () => landmarksOf(this.text)) : []
    return this.found
  }

  /** Nothing if it is not whole declarations, with any includes between them. */
  unitUnder(conditions: Conditions): Unit | undefined {
    const keyOf = (): string => this.tested.map(conditions).join()
    const known = this.units?.get(keyOf())
    if (known) return known
    const tested = new Set<string>()
    const includes = this.landmarks.filter(({ kind }) => kind === 'include')
    const unit = parseAlone(this, includes.length, (name) => tested.add(name) && conditions(name))
    if (!unit) return undefined
    this.tested = [...tested]
    if (!this.units || this.units.size === MOST_UNITS) this.units = new Map()
    this.units.set(keyOf(), unit)
    return unit
  }
}

/** In characters. A smaller file costs less to parse again than to keep. */
const [SMALLEST_KEPT, BUDGET] = [2 ** 11, 2 ** 21]

/** By name, the least recently used first. It lets the shaders of a build share the parsing of a library. */
const kept = new Map<string, ShaderFile>()
let spent = 0

export function shaderFile(filename: string, text: string): ShaderFile {
  const known = kept.get(filename)
  if (known) forget(known)
  const file = known?.text === text ? known : new ShaderFile(filename, text)
  if (text.length < SMALLEST_KEPT) return file
  kept.set(filename, file)
  spent += text.length
  for (const oldest of kept.values()) {
    if (spent <= BUDGET) break
    forget(oldest)
  }
  return file
}

function forget({ filename, text }: ShaderFile): void {
  kept.delete(filename)
  spent -= text.length
}
