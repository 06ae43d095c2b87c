// Which functions of a file become TSL functions, and the part of the file that they need.
import { modelOf } from '../../check/check.js'
import { type Func } from '../../ir/module.js'
import { VariableKind } from '../../ir/symbols.js'
import { isNumeric, Scalar, type Type, TypeKind } from '../../ir/types.js'
import { givenOverrides } from '../../lower/overrides.js'
import { type Analysis, reporting } from '../../shader.js'
import { namedPartOf } from '../../syntax/ast.js'
import type { EngineOutput, TslPiece, TslSignature } from '../interface.js'
import type { Source } from '../shared/preset.js'

export const LABEL = "three's TSL"

/** A library in one language. */
export interface Pieces extends Pick<EngineOutput, 'texts'> {
  readonly pieces: TslPiece[]
  /** For each exported function, one that passes its arguments on. three reads only a plain signature rightly. */
  readonly calls: TslPiece[]
}

const isNodeType = (type: Type): boolean =>
  isNumeric(type) && (type.kind !== TypeKind.Matrix || type.count === type.element.count)

const isExported = ({ entry, parameters, result, callee }: Func): boolean =>
  !entry &&
  [result, ...parameters.map(({ type }) => type)].every(isNodeType) &&
  [...callee.uses].every(({ kind, space }) => kind === VariableKind.Override || space === 'private')

const SCALARS: Partial<Record<Scalar, string>> = { [Scalar.Bool]: 'bool', [Scalar.I32]: 'int', [Scalar.U32]: 'uint' }

/** It is GLSL's name too. */
export function nodeTypeOf(type: Type): string {
  if (type.kind === TypeKind.Matrix) return `mat${type.count}`
  const scalar = SCALARS[type.scalar]
  return type.kind === TypeKind.Vector ? `${scalar?.[0] ?? ''}vec${type.count}` : (scalar ?? 'float')
}

export const signatureOf = ({ callee, parameters, result }: Func): TslSignature => ({
  name: callee.name,
  parameters: parameters.map(({ name, type }) => ({ name, type: nodeTypeOf(type) })),
  result: nodeTypeOf(result),
})

const keyOf = ({ callee, parameters, result }: Func): string =>
  [callee.name, result.name, ...parameters.map(({ type }) => type.name)].join()

/** In the order of the source, the functions that both languages have alike. */
export function exportsOf(glsl: Analysis, wgsl: Analysis): [glsl: Func, wgsl: Func][] {
  const inGlsl = new Map(glsl.checked.module.functions.filter(isExported).map((func) => [keyOf(func), func]))
  return wgsl.checked.module.functions
    .filter(isExported)
    .sort((a, b) => a.callee.at - b.callee.at)
    .flatMap((func) => {
      const twin = inGlsl.get(keyOf(func))
      return twin ? [[twin, func]] : []
    })
}

/** The indices of the declarations that these functions need, and the shader as if it had no others. */
export function narrowed(
  { analysis, options }: Source,
  roots: readonly Func[],
): { wanted: Set<number>; analysis: Analysis } {
  const { checked } = analysis
  const { structs, globals, functions } = checked.module
  const given = reporting(analysis.file, () => givenOverrides(checked.module, options.overrides))
  const declared = modelOf(checked).unit.declarations.map((node) => namedPartOf(node)?.name.text)
  const rootNames = new Set<string | undefined>(roots.map(({ callee }) => callee.name))
  const wanted = new Set([...declared.keys()].filter((index) => rootNames.has(declared[index])))
  for (const index of wanted) for (const next of checked.dependencies[index]) wanted.add(next)

  const names = new Set(Array.from(wanted, (index) => declared[index]))
  const module = {
    structs: structs.filter(({ name }) => names.has(name)),
    globals: globals.filter((global) => names.has(global.name) || given.has(global)),
    functions: functions.filter(({ callee }) => names.has(callee.name)),
  }
  return { wanted, analysis: { ...analysis, checked: { ...checked, module }, passMemory: null } }
}
