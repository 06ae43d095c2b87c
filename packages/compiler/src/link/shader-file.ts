import { reporting } from '../diagnostics/diagnostic.js'
import { SourceFile } from '../diagnostics/source-file.js'
import { applyIfdefs } from './ifdef.js'
import { type Landmark, landmarksOf } from './landmarks.js'
import type { Conditions } from './wesl/conditions.js'
import { parseAlone, type Unit } from './wesl/unit.js'

const MAY_HAVE_LANDMARKS = /#|\/\*/
/** The sets of conditions under which one file stays parsed. */
const MOST_UNITS = 4

/** A text, with its landmarks. */
export interface Lines {
  readonly file: SourceFile
  readonly landmarks: readonly Landmark[]
}

/** A file as the user wrote it, with what its text alone decides. That is worked out once, for all links. */
export class ShaderFile extends SourceFile {
  private found: readonly Landmark[] | undefined
  /** Each with the values of the conditions that made it. */
  private readonly units: { tested: ReadonlyMap<string, boolean>; unit: Unit }[] = []

  /** Its includes and the lines that start with `#`. */
  get landmarks(): readonly Landmark[] {
    this.found ??= MAY_HAVE_LANDMARKS.test(this.text) ? reporting(this, () => landmarksOf(this.text)) : []
    return this.found
  }

  /** The lines that its `#ifdef`s keep. */
  linesUnder(conditions: Conditions): Lines {
    const file = reporting(this, () => applyIfdefs(this, this.landmarks, conditions))
    if (file === this) return { file, landmarks: this.landmarks }
    return { file, landmarks: this.landmarks.some(({ kind }) => kind === 'include') ? landmarksOf(file.text) : [] }
  }

  /** Nothing if it is not whole declarations, with any includes between them. */
  unitUnder(conditions: Conditions): Unit | undefined {
    const known = this.units.find(({ tested }) => [...tested].every(([name, value]) => conditions(name) === value))
    if (known) return known.unit
    const tested = new Map<string, boolean>()
    const test: Conditions = (name) => tested.set(name, conditions(name)).get(name) === true
    const { file, landmarks } = this.linesUnder(test)
    const unit = parseAlone(file, landmarks.filter(({ kind }) => kind === 'include').length, test)
    if (unit && this.units.push({ tested, unit }) > MOST_UNITS) this.units.shift()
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
