import { modelOf } from '../check/check.js'
import { unreachable } from '../invariant.js'
import type { Module } from '../ir/module.js'
import type { Callee, Variable } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { Holds, partCount, Scalar, type StructType, type Type, TypeKind, VOID } from '../ir/types.js'
import { givenOverrides } from '../lower/overrides.js'
import { selectEntryPoints, specialize } from '../lower/specialize.js'
import { analysisOf, type Input, reporting } from '../shader.js'
import { addFunctionComments } from './comments.js'
import type { JsFunction, JsReflection, JsType, ReflectionOptions, ScalarName } from './interface.js'

/** The signatures that the `js` target gives a shader, without translating it. Throws a `ShaderError` if it is wrong. */
export function reflectJs(input: Input, options: ReflectionOptions = {}): JsReflection {
  const { file, checked } = analysisOf(input, options)
  const { module } = checked
  return reporting(file, () => {
    const kept = keptFunctions(module, options)
    const met = new Set<StructType>()
    const binding = new Set<Callee>()
    const discarding = new Set<Callee>()
    const functions: JsFunction[] = []
    for (const { callee, traits } of module.functions) {
      const { name, parameters, result } = callee
      const callees = [...callee.callees]
      if (callees.some((each) => binding.has(each)) || usesBinding(callee)) binding.add(callee)
      if (callees.some((each) => discarding.has(each)) || traits & Trait.Discard) discarding.add(callee)
      if (!kept.has(callee) || parameters.some(isOutOfReach)) continue
      functions.push({
        name,
        parameters: parameters.map((parameter) => ({ name: parameter.name, type: typeOf(parameter.type, met) })),
        ...(result !== VOID && { result: typeOf(result, met) }),
        needsBinding: binding.has(callee),
        mayDiscard: discarding.has(callee),
      })
    }
    if (options.comments) addFunctionComments(functions, modelOf(checked).unit)

    const structs: JsReflection['structs'] = []
    // A set's iterator also visits what is added on the way.
    for (const { name, members } of met)
      structs.push({ name, members: members.map((member) => ({ name: member.name, type: typeOf(member.type, met) })) })
    const immediates = module.globals.flatMap(({ name, space }) => (space === 'immediate' ? name : []))
    return { functions, structs, immediates }
  })
}

function keptFunctions(module: Module, { entryPoint, overrides }: ReflectionOptions): Set<Callee> {
  const { functions } =
    entryPoint === undefined
      ? module
      : specialize(module, selectEntryPoints(module, entryPoint), givenOverrides(module, overrides), false)
  return new Set(functions.map(({ callee }) => callee))
}

function usesBinding({ uses }: Callee): boolean {
  for (const { isResource, space } of uses) if (isResource || space === 'immediate') return true
  return false
}

const NO_VALUE = Holds.Atomic | Holds.RuntimeSize | Holds.OverrideSize | Holds.Opaque

/** It points into memory that invocations share, or at what no variable of their own can hold. */
const isOutOfReach = ({ type }: Variable): boolean =>
  type.kind === TypeKind.Pointer &&
  ((type.space !== 'function' && type.space !== 'private') || (type.element.holds & NO_VALUE) !== 0)

const SCALAR_NAMES = new Map<Scalar, ScalarName>([
  [Scalar.F32, 'f32'],
  [Scalar.F16, 'f16'],
  [Scalar.I32, 'i32'],
  [Scalar.U32, 'u32'],
])

/** Adds the struct that it names, if any, to `met`. */
function typeOf(type: Type, met: Set<StructType>): JsType {
  switch (type.kind) {
    case TypeKind.Scalar:
      return { kind: 'scalar', scalar: SCALAR_NAMES.get(type.scalar) ?? 'bool' }
    case TypeKind.Vector:
      return { kind: 'vector', scalar: SCALAR_NAMES.get(type.scalar) ?? 'bool', length: type.count }
    case TypeKind.Matrix:
      return { kind: 'matrix', columns: type.count, rows: type.element.count }
    case TypeKind.Array:
      return { kind: 'array', element: typeOf(type.element, met), length: partCount(type) }
    case TypeKind.Struct:
      met.add(type)
      return { kind: 'struct', name: type.name }
    case TypeKind.Pointer:
      return { kind: 'pointer', element: typeOf(type.element, met) }
    case TypeKind.Texture:
      return { kind: 'texture' }
    case TypeKind.Sampler:
      return { kind: 'sampler' }
    default:
      return unreachable(`no function takes '${type.name}'`)
  }
}
