// The overloads of WGSL's own functions and constructors, spelt for people from the compiler's tables.
import {
  type Builtin,
  findPredeclared,
  isTextureName,
  learnShape,
  MeaningKind,
  Needs,
  predeclared,
  Scalar,
  type TextureName,
  type Type,
  TypeKind,
  textureOf,
  VOID,
  vectorOf,
} from '../compiler.js'
import { FUNCTIONS } from './functions.js'

export interface Signature {
  readonly name: string
  /** Each as `name: type`. */
  readonly parameters: readonly string[]
  /** Empty for none. */
  readonly result: string
  /** What its type variables may be. */
  readonly notes?: readonly string[]
}

export const labelOf = ({ name, parameters, result }: Signature): string =>
  `${name}(${parameters.join(', ')})${result && ` -> ${result}`}`

/** As Markdown, each once. */
export function notesOf(signatures: readonly Signature[]): string {
  const notes = new Set(signatures.flatMap((signature) => signature.notes ?? []))
  return notes.size > 0 ? `${[...notes].join('; ').replace(/\S*<\w+>/g, '`$&`')}.` : ''
}

/** With a texture's type, only those that take it. */
export function signaturesOf(builtin: Builtin, texture?: Type): Signature[] {
  const { name, overloads } = builtin
  if (isTextureName(name)) {
    const own = texture ? textureSignatures(name, texture) : []
    return own.length > 0 ? own : textureTypes().flatMap((type) => textureSignatures(name, type))
  }
  const names = FUNCTIONS[name][0].split(', ')
  return overloads.describe(name, []).map((text) => {
    const [call, ...notes] = text.split('; ')
    const [, callee = name, list = '', result = atomicResult(name)] = /^(.*?)\((.*)\)(?: -> (.*))?$/.exec(call) ?? []
    const types = list.match(/\w+(?:<.*?>+)?/g) ?? []
    const parameters = types.map((type, index) => `${names[index]}: ${type === names[index] ? 'i32 or u32' : type}`)
    return { name: callee, parameters, result, notes }
  })
}

/** The compiler's messages have no need of these. */
function atomicResult(name: string): string {
  if (!name.startsWith('atomic') || name.startsWith('atomicStore')) return ''
  return name === 'atomicCompareExchangeWeak' ? '__atomic_compare_exchange_result<T>' : 'T'
}

function textureSignatures(name: TextureName, type: Type): Signature[] {
  const shape = type.kind === TypeKind.Texture && learnShape(name, type)
  if (!shape) return []
  const parameters = shape.parameters.map(({ role, type, optional }) => `${role}${optional ? '?' : ''}: ${type.name}`)
  const { result } = shape.signature
  const notes = shape.parameters.some(({ anyInteger }) => anyInteger)
    ? ['u32 will do for i32, except in an offset']
    : []
  return [{ name, parameters, result: result === VOID ? '' : result.name, notes }]
}

/** One of each shape, the usual one first. */
function textureTypes(): Type[] {
  const names = new Set(['texture_2d', ...[...predeclared()].filter((name) => name.startsWith('texture_'))])
  return Array.from(names, (name) =>
    name.includes('storage') ? textureOf(name, Scalar.F32, 'r32float', 'read_write') : textureOf(name),
  )
}

/** What it does, and where it may be called. */
export function summaryOf({ name, needs, uniformity, extension }: Builtin): string {
  const stages = needs & Needs.OtherStage
  const rules = [
    stages === Needs.Fragment && 'Only a fragment shader can call it.',
    stages === Needs.Compute && 'Only a compute shader can call it.',
    stages === Needs.NotVertex && 'A vertex shader cannot call it.',
    uniformity && 'It needs uniform control flow.',
    extension && `It needs \`enable ${extension};\`.`,
  ]
  return [FUNCTIONS[name][1], ...rules].filter(Boolean).join(' ')
}

/** For a type, or for the name of one such as `vec3` that leaves its component to be inferred. */
export function constructorsOf(name: string, type: Type | undefined): Signature[] {
  const made = type ?? inferredType(name)
  const spelt = (part: Type): string => (type ? part.name : part.name.replace('f32', 'T'))
  const signature = (...parameters: string[]): Signature => ({ name, parameters, result: made ? spelt(made) : name })
  const repeated = (prefix: string, count: number, part: Type): Signature =>
    signature(...Array.from({ length: count }, (_, index) => `${prefix}${index}: ${spelt(part)}`))
  switch (made?.kind) {
    case TypeKind.Scalar:
      return [signature('value: any scalar')]
    case TypeKind.Vector: {
      const part = (letters: string): string => `${letters}: ${spelt(vectorOf(made.scalar, letters.length))}`
      const splits = splitsOf('xyzw'.slice(0, made.count)).map((parts) => signature(...parts.map(part)))
      return [...splits, signature(`each: ${spelt(made.element)}`)]
    }
    case TypeKind.Matrix:
      return [
        repeated('column', made.count, made.element),
        repeated('e', made.count * made.element.count, made.element.element),
      ]
    case TypeKind.Struct:
      return [signature(...made.members.map((member) => `${member.name}: ${member.type.name}`))]
    case TypeKind.Array:
      return [signature(`...elements: ${made.element.name}`)]
    default:
      return name === 'array' ? [signature('...elements: T')] : []
  }
}

function inferredType(name: string): Type | undefined {
  const meaning = findPredeclared(`${name}f`)
  return meaning?.kind === MeaningKind.Type ? meaning.value : undefined
}

/** Each way to cut a run of letters into parts, that with the most parts first. */
function splitsOf(letters: string): string[][] {
  if (letters === '') return [[]]
  return [...letters].flatMap((_, at) =>
    splitsOf(letters.slice(at + 1)).map((rest) => [letters.slice(0, at + 1), ...rest]),
  )
}
