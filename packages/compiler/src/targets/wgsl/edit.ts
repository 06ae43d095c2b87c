import MagicString from 'magic-string'
import { F32_MAX } from '../../builtins/numbers.js'
import { type Expression, Op } from '../../ir/expression.js'
import type { Variable } from '../../ir/symbols.js'
import { Scalar } from '../../ir/types.js'
import type { Analysis } from '../../shader.js'
import { floatText } from '../shared/literals.js'
import { editedMap, type SourceMap } from '../shared/source-map.js'

/** The user's own text, less the declarations that are not wanted, and with baked overrides as constants. */
export function editSource(
  { file, outline }: Analysis,
  wanted: ReadonlySet<number> | undefined,
  baked: ReadonlyMap<Variable, Expression>,
  bakedAs: 'const' | 'override',
  sourceMap: boolean,
): { code: string; map?: SourceMap } {
  if (!wanted && baked.size === 0 && !sourceMap) return { code: file.text }
  const text = new MagicString(file.text)
  const constants = new Map(
    [...baked].map(([variable, value]) => [
      variable.at,
      `${bakedAs} ${variable.name}: ${variable.type.name} = ${literal(value)};`,
    ]),
  )
  for (const [index, declaration] of outline.entries()) {
    const constant = constants.get(declaration.at)
    if (wanted && !wanted.has(index)) text.remove(declaration.start, declaration.end)
    else if (constant) text.update(declaration.start, declaration.end, constant)
  }
  const code = text.toString()
  if (!sourceMap) return { code }
  return { code, map: editedMap(text, file) }
}

function literal(value: Expression): string {
  if (value.op !== Op.Constant || (value.type.scalar & Scalar.Float) === 0) return String(value.detail)
  const short = floatText(value.detail as number)
  // The short form of the largest f32 lies just above it, and WGSL refuses that.
  return Math.abs(Number(short)) > F32_MAX ? String(value.detail) : short
}
