import type { Scalar } from '../../ir/types.js'
import { GlslPrinter } from '../glsl/printer.js'

/** Nine digits put the largest f32, and the smallest normal one, just out of range. ANGLE reads infinity and 0. */
const EXTREMES = new Map([
  [Math.fround(3.4028234e38), '3.4028234e+38'],
  [2 ** -126, '1.1754944e-38'],
])

export class WebGl2Printer extends GlslPrinter {
  /** A shader that needs nothing of this target keeps the text that the glsl target gives it. */
  protected override floatLiteral(value: number, scalar: Scalar): string {
    const extreme = this.job.reports.glsl && EXTREMES.get(Math.abs(value))
    return extreme ? `${value < 0 ? '-' : ''}${extreme}` : super.floatLiteral(value, scalar)
  }
}
