import { builtins } from '../builtins/table.js'
import { wgslSpelling } from '../diagnostics/habits.js'
import { LIMITS } from '../diagnostics/limits.js'
import { fail } from '../diagnostics/problem.js'
import { didYouMean } from '../diagnostics/suggest.js'
import { COMPARISON_SAMPLER, SAMPLER, TEXEL_FORMATS, textureOf } from '../ir/textures.js'
import { BOOL, F16, F32, I32, matrixOf, Scalar, type Type, TypeKind, U32, vectorOf } from '../ir/types.js'
import { type Expression, type Identifier, Syntax } from '../syntax/ast.js'
import { BROKEN, type Context, FOLLOW_ON, Is, type Meaning } from './context.js'

export const ADDRESS_SPACES = ['function', 'private', 'workgroup', 'uniform', 'storage', 'immediate'] as const
export const ACCESS_MODES = ['read', 'write', 'read_write'] as const

let predeclaredNames: Map<string, Meaning> | undefined

export function predeclared(): ReadonlyMap<string, Meaning> {
  if (predeclaredNames) return predeclaredNames
  const names = new Map<string, Meaning>()
  const addType = (value: Type, name = value.name): unknown => names.set(name, { is: Is.Type, value })
  const addGenerator = (name: string, makes: TypeKind, columns = 0, rows = 0): unknown =>
    names.set(name, { is: Is.Generator, value: { name, makes, columns, rows } })

  for (const type of [BOOL, I32, U32, F32, F16, SAMPLER, COMPARISON_SAMPLER]) addType(type)
  addGenerator('array', TypeKind.Array)
  addGenerator('atomic', TypeKind.Atomic)
  addGenerator('ptr', TypeKind.Pointer)
  addGenerator('buffer', TypeKind.Buffer)
  for (const rows of [2, 3, 4]) {
    addGenerator(`vec${rows}`, TypeKind.Vector, 0, rows)
    for (const { scalar, name } of [I32, U32, F32, F16])
      addType(vectorOf(scalar, rows), `vec${rows}${scalar === Scalar.F16 ? 'h' : name[0]}`)
    for (const columns of [2, 3, 4]) {
      addGenerator(`mat${columns}x${rows}`, TypeKind.Matrix, columns, rows)
      addType(matrixOf(Scalar.F32, columns, rows), `mat${columns}x${rows}f`)
      addType(matrixOf(Scalar.F16, columns, rows), `mat${columns}x${rows}h`)
    }
  }
  const filterable = ['2d', '2d_array', 'cube', 'cube_array', 'multisampled_2d']
  for (const shape of [...filterable, '1d', '3d', 'storage_1d', 'storage_2d', 'storage_2d_array', 'storage_3d'])
    addGenerator(`texture_${shape}`, TypeKind.Texture)
  for (const shape of filterable) addType(textureOf(`texture_depth_${shape}`))
  addType(textureOf('texture_external'))
  for (const value of [...ADDRESS_SPACES, ...ACCESS_MODES, ...TEXEL_FORMATS])
    names.set(value, { is: Is.Enumerant, value })
  for (const [name, value] of builtins()) names.set(name, { is: Is.Builtin, value })
  predeclaredNames = names
  return names
}

export function meaningOf(context: Context, node: Identifier): Meaning {
  const meaning = context.meanings[node.name.id]
  return meaning === undefined || meaning === BROKEN ? undeclared(context, node, meaning) : meaning
}

function undeclared(context: Context, node: Identifier, known: Meaning | undefined): Meaning {
  if (known === BROKEN) throw FOLLOW_ON
  const { id, text } = node.name
  context.meanings[id] = predeclared().get(text)
  return context.meanings[id] ?? fail(node, 'unknown-identifier', text, suggestion(context, node))
}

function suggestion(context: Context, node: Identifier): string | undefined {
  if (context.errors >= LIMITS.errors) return undefined
  const habit = wgslSpelling(node.name.text)
  if (habit) return `WGSL spells it '${habit}'`
  const functionStart = context.current?.callee.at ?? node.start
  const declared = context.names.filter(
    ({ id, depth, start }) => context.meanings[id] && (depth === 0 || (start > functionStart && start < node.start)),
  )
  const known = [...declared.map(({ text }) => text), ...predeclared().keys()]
  return didYouMean(
    node.name.text,
    known.filter((text) => text !== node.name.text),
  )
}

const DESCRIPTIONS: Readonly<Record<Is, string>> = {
  [Is.Variable]: 'a value',
  [Is.Constant]: 'a value',
  [Is.Type]: 'a type',
  [Is.Generator]: 'a type',
  [Is.Function]: 'a function',
  [Is.Builtin]: 'a built-in function',
  [Is.Enumerant]: 'an address space, access mode or texel format',
  [Is.Broken]: 'broken',
}

export function wrongKind(node: Identifier, meaning: Meaning, wanted: string): never {
  return fail(node, 'wrong-kind-of-name', node.name.text, DESCRIPTIONS[meaning.is], wanted)
}

export function notAName(context: Context, node: Expression, wanted: string): never {
  return fail(node, 'wrong-kind-of-name', context.source.slice(node.start, node.end), 'an expression', wanted)
}

export function rejectTemplate(node: Identifier): void {
  if (node.list !== null) fail(node, 'template-arguments', node.name.text, 'no template arguments')
}

/** Reads an address space, access mode or texel format. A declaration can shadow any of them. */
export function enumerant<Known extends string>(
  context: Context,
  node: Expression,
  what: string,
  known: readonly Known[],
): Known {
  if (node.kind !== Syntax.Identifier) return notAName(context, node, `the ${what}`)
  const index = known.indexOf(node.name.text as Known)
  if (index < 0) fail(node, 'unknown-enumerant', what, node.name.text, known)
  const meaning = meaningOf(context, node)
  if (meaning.is !== Is.Enumerant) wrongKind(node, meaning, `the ${what}`)
  rejectTemplate(node)
  // Unlike the source's spelling, this string compares by identity.
  return known[index]
}
