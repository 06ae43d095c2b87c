import { reporting } from '../diagnostics/diagnostic.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { MAY_INCLUDE } from '../syntax/include-directive.js'
import { hoistDirectives } from './directives.js'
import type { Files } from './files.js'
import { MAY_HAVE_IFDEFS } from './ifdef.js'
import { findIncluded, pasteIncludes } from './includes.js'
import type { Landmark } from './landmarks.js'
import type { Lines, ShaderFile } from './shader-file.js'
import { applyConditions, type Conditions, includesInBlocks } from './wesl/conditions.js'
import { type Unit, unitOf } from './wesl/unit.js'

/** Gives a file together with what it includes, under the conditions of one link. */
export class Sources {
  constructor(
    readonly files: Files,
    private readonly conditions: Conditions,
    /** Whether the lines that start with `#` are left to the app's own preprocessor. */
    private readonly isUnchecked: boolean,
  ) {}

  /** As one text. */
  async spliced(file: ShaderFile): Promise<SourceFile> {
    const { files, conditions, isUnchecked } = this
    files.use(file)
    const mayHaveLandmarks = MAY_INCLUDE.test(file.text) || (!isUnchecked && MAY_HAVE_IFDEFS.test(file.text))
    const lines = mayHaveLandmarks ? this.linesOf(file) : { file, landmarks: [] }
    const hasIncludes = lines.landmarks.some(({ kind }) => kind === 'include')
    const pasted = hasIncludes
      ? await pasteIncludes(file, lines, files, (included) => this.linesOf(included))
      : lines.file
    const selected = reporting(pasted, () => applyConditions(pasted, conditions, isUnchecked))
    return hasIncludes ? reporting(selected, () => hoistDirectives(selected)) : selected
  }

  private linesOf(source: ShaderFile): Lines {
    const { conditions, isUnchecked } = this
    const { file, landmarks } = isUnchecked
      ? { file: source, landmarks: source.landmarks }
      : source.linesUnder(conditions)
    if (!landmarks.some((landmark) => landmark.kind === 'include' && landmark.isNested)) return { file, landmarks }

    // A block at module scope opens no scope, so what it includes comes once. If it is left out, so is the directive.
    const isKept = includesInBlocks(file, conditions, isUnchecked)
    const placed = landmarks.flatMap((landmark): Landmark | [] => {
      if (landmark.kind !== 'include' || !isKept.has(landmark.start)) return landmark
      return isKept.get(landmark.start) ? { ...landmark, isNested: false } : []
    })
    return { file, landmarks: placed }
  }

  /** Each file parsed alone, or else, if one is not whole declarations between declarations, all as one text. */
  async units(file: ShaderFile): Promise<Unit[]> {
    const units: Unit[] = []
    return (await this.gather(file, units, new Map())) ? units : [unitOf(await this.spliced(file))]
  }

  /** It gives up at any fault, which splicing then reports. */
  private async gather(file: ShaderFile, units: Unit[], isDone: Map<ShaderFile, boolean>): Promise<boolean> {
    this.files.share(file)
    const unit = file.unitUnder(this.conditions)
    if (!unit) return false
    isDone.set(file, false)
    for (const include of unit.includes) {
      const included = await findIncluded(this.files, include, file)
      if (!included || !(isDone.get(included) ?? (await this.gather(included, units, isDone)))) return false
    }
    isDone.set(file, true)
    units.push(unit)
    return true
  }
}
