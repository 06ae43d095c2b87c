import { reporting } from '../diagnostics/diagnostic.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { hoistDirectives } from './directives.js'
import type { Files } from './files.js'
import { findIncluded, pasteIncludes } from './includes.js'
import type { ShaderFile } from './shader-file.js'
import { applyConditions, type Conditions } from './wesl/conditions.js'
import { type Unit, unitOf } from './wesl/unit.js'

/** Gives a file together with what it includes, under the conditions of one link. */
export class Sources {
  constructor(
    readonly files: Files,
    private readonly conditions: Conditions,
  ) {}

  /** As one text. */
  async spliced(file: ShaderFile): Promise<SourceFile> {
    const pasted = await pasteIncludes(file, this.files)
    const selected = reporting(pasted, () => applyConditions(pasted, this.conditions))
    return pasted === file ? selected : reporting(selected, () => hoistDirectives(selected))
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
