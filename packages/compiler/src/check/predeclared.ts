import { BUILTIN_NAMES, findBuiltin } from '../builtins/table.js'
import { COMPARISON_SAMPLER, SAMPLER, TEXEL_FORMATS, textureOf } from '../ir/textures.js'
import { BOOL, F16, F32, I32, matrixOf, Scalar, type Type, TypeKind, U32, vectorOf } from '../ir/types.js'
import { type Meaning, MeaningKind } from './model.js'

export const ADDRESS_SPACES = ['function', 'private', 'workgroup', 'uniform', 'storage', 'immediate'] as const
export const ACCESS_MODES = ['read', 'write', 'read_write'] as const

const FILTERABLE = ['2d', '2d_array', 'cube', 'cube_array', 'multisampled_2d']

const meanings = new Map<string, Meaning>()
addTypesAndEnumerants()

/** The names of all predeclared types, enumerants and functions. */
const NAMES: ReadonlySet<string> = new Set([...meanings.keys(), ...BUILTIN_NAMES])

export const predeclared = (): ReadonlySet<string> => NAMES

/** Built-in functions join the map as shaders call them. */
export function findPredeclared(name: string): Meaning | undefined {
  return meanings.get(name) ?? addBuiltin(name)
}

function addBuiltin(name: string): Meaning | undefined {
  const value = findBuiltin(name)
  return value && meanings.set(value.name, { kind: MeaningKind.Builtin, value }).get(name)
}

function addType(value: Type, name = value.name): void {
  meanings.set(name, { kind: MeaningKind.Type, value })
}

function addGenerator(name: string, makes: TypeKind, columns = 0, rows = 0): void {
  meanings.set(name, { kind: MeaningKind.Generator, value: { name, makes, columns, rows } })
}

function addTypesAndEnumerants(): void {
  for (const type of [BOOL, I32, U32, F32, F16, SAMPLER, COMPARISON_SAMPLER]) addType(type)
  addGenerator('array', TypeKind.Array)
  addGenerator('atomic', TypeKind.Atomic)
  addGenerator('ptr', TypeKind.Pointer)
  addGenerator('buffer', TypeKind.Buffer)
  for (let rows = 2; rows <= 4; rows++) {
    addGenerator(`vec${rows}`, TypeKind.Vector, 0, rows)
    for (const { scalar, name } of [I32, U32, F32, F16])
      addType(vectorOf(scalar, rows), `vec${rows}${scalar === Scalar.F16 ? 'h' : name[0]}`)
    for (let columns = 2; columns <= 4; columns++) {
      const name = `mat${columns}x${rows}`
      addGenerator(name, TypeKind.Matrix, columns, rows)
      addType(matrixOf(Scalar.F32, columns, rows), `${name}f`)
      addType(matrixOf(Scalar.F16, columns, rows), `${name}h`)
    }
  }
  for (const shape of [...FILTERABLE, '1d', '3d', 'storage_1d', 'storage_2d', 'storage_2d_array', 'storage_3d'])
    addGenerator(`texture_${shape}`, TypeKind.Texture)
  for (const shape of FILTERABLE) addType(textureOf(`texture_depth_${shape}`))
  addType(textureOf('texture_external'))
  for (const value of [...ADDRESS_SPACES, ...ACCESS_MODES, ...TEXEL_FORMATS])
    meanings.set(value, { kind: MeaningKind.Enumerant, value })
}
