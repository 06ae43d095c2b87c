import { F32_MAX } from '../../builtins/numbers.js'
import { modelOf } from '../../check/check.js'
import { constantNumber, type Expression, ExpressionKind } from '../../ir/expression.js'
import type { Variable } from '../../ir/symbols.js'
import { Scalar } from '../../ir/types.js'
import type { Edit } from '../../link/joined-file.js'
import { conversions } from '../../minify/loose-types.js'
import type { Analysis } from '../../shader.js'
import type { Declaration } from '../../syntax/ast.js'
import { floatText } from '../shared/literals.js'

/** The user's own text, less the declarations that are not wanted, and with baked overrides as constants. */
export function editSource(
  analysis: Analysis,
  wanted: ReadonlySet<number> | undefined,
  baked: ReadonlyMap<Variable, Expression>,
  bakedAs: 'const' | 'override',
): { code: string; edits: readonly Edit[] } {
  const { file } = analysis
  const model = modelOf(analysis.checked)
  let edits = wanted || baked.size > 0 ? editsOf(model.unit.declarations, wanted, baked, bakedAs) : []
  if (baked.size > 0 && bakedAs === 'const') edits = merged(edits, conversions(model))
  let code = ''
  let from = 0
  for (const { start, end, text } of edits) {
    code += file.text.slice(from, start) + text
    from = end
  }
  code += file.text.slice(from)
  return { code, edits }
}

function editsOf(
  declarations: readonly Declaration[],
  wanted: ReadonlySet<number> | undefined,
  baked: ReadonlyMap<Variable, Expression>,
  bakedAs: 'const' | 'override',
): Edit[] {
  const constants = new Map<number, string>()
  for (const [{ at, name, type }, value] of baked)
    constants.set(at, `${bakedAs} ${name}: ${type.name} = ${literal(value)};`)
  const edits: Edit[] = []
  for (const [index, node] of declarations.entries()) {
    const { start, end } = node
    const text = wanted && !wanted.has(index) ? '' : node.kind === 'override' ? constants.get(node.at) : undefined
    if (text !== undefined) edits.push({ start, end, text })
  }
  return edits
}

/** In order, less the insertions into a declaration that goes. */
function merged(declarations: readonly Edit[], insertions: readonly Edit[]): Edit[] {
  let reached = 0
  return [...declarations, ...insertions]
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => {
      const isClear = start >= reached
      reached = Math.max(reached, end)
      return isClear
    })
}

function literal(value: Expression): string {
  if (value.kind !== ExpressionKind.Constant || (value.type.scalar & Scalar.Float) === 0) return String(value.detail)
  const short = floatText(constantNumber(value))
  // The short form of the largest f32 lies just above it, and WGSL refuses that.
  return Math.abs(Number(short)) > F32_MAX ? String(value.detail) : short
}
