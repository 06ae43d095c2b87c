import MagicString from 'magic-string'
import { describeEntryPoint } from '../../analysis/reflection.js'
import { F32_MAX } from '../../builtins/numbers.js'
import type { SourceFile } from '../../diagnostics/source-file.js'
import { type Expression, Op } from '../../ir/expression.js'
import type { EntryFunc } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { Scalar } from '../../ir/types.js'
import type { OutputEntryPoint } from '../shared/backend.js'
import { floatText } from '../shared/literals.js'
import { editedMap, type SourceMap } from '../shared/source-map.js'

/** Where a module-scope declaration stands, and the indices of the others that it mentions. */
export interface Outline {
  readonly kind: string
  readonly start: number
  readonly end: number
  /** Where its name stands. */
  readonly at: number
  readonly dependencies: readonly number[]
}

export interface WgslEdits {
  /** Where the names of the entry points to keep stand; nothing keeps every declaration. */
  readonly keep: ReadonlySet<number> | undefined
  readonly baked: ReadonlyMap<Variable, Expression>
}

/** The user's own text, less the declarations that are not wanted, and with baked overrides as constants. */
export function printWgsl(
  file: SourceFile,
  outline: readonly Outline[],
  { keep, baked }: WgslEdits,
  sourceMap: boolean,
): { code: string; map?: SourceMap } {
  if (!keep && baked.size === 0 && !sourceMap) return { code: file.text }
  const text = new MagicString(file.text)
  const kept = keep && reached(outline, keep)
  const constants = new Map(
    [...baked].map(([variable, value]) => [
      variable.at,
      `const ${variable.name}: ${variable.type.name} = ${literal(value)};`,
    ]),
  )
  for (const declaration of outline) {
    const constant = constants.get(declaration.at)
    if (kept && !kept.has(declaration)) text.remove(declaration.start, declaration.end)
    else if (constant) text.update(declaration.start, declaration.end, constant)
  }
  const code = text.toString()
  if (!sourceMap) return { code }
  return { code, map: editedMap(text, file) }
}

/** Overrides stay even if unused, since WebGPU rejects a pipeline constant that the module lacks. */
function reached(outline: readonly Outline[], roots: ReadonlySet<number>): Set<Outline> {
  const kept = new Set(outline.filter(({ kind, at }) => kind === 'override' || roots.has(at)))
  for (const { dependencies } of kept) for (const index of dependencies) kept.add(outline[index])
  return kept
}

function literal(value: Expression): string {
  if (value.op !== Op.Constant || (value.type.scalar & Scalar.Float) === 0) return String(value.detail)
  const short = floatText(value.detail as number)
  // The short form of the largest f32 lies just above it, and WGSL refuses that.
  return Math.abs(Number(short)) > F32_MAX ? String(value.detail) : short
}

export function describeWgslOutput(func: EntryFunc): OutputEntryPoint {
  const described = describeEntryPoint(func)
  return {
    ...described,
    outputName: described.name,
    resources: described.resources.map((resource) => ({ origin: 'source', ...resource, outputName: resource.name })),
  }
}
