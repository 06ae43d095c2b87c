// What the declarations of shader modules are made of: the general ones, and those that `dts` and `polyshade types` write.
import type {
  OutputEntryPoint,
  OutputOverride,
  OutputResource,
  Reflection,
  VertexBufferLayout,
} from '@polyshade/compiler'
import type { AnyShaders, Config, GlslProgram, ShaderModule, Shaders, Variants } from './client.js'
import type { Instantiate } from './client-js.js'

type Repeated<Element, Length, Done extends unknown[] = []> = Done['length'] extends Length
  ? Done
  : Repeated<Element, Length, [...Done, Element]>

/** An array, of exactly this length if one is given. */
export type Tuple<Element, Length extends number = number> = number extends Length
  ? Element[]
  : Length extends number
    ? Repeated<Element, Length>
    : never

/** A literal must have the length. That of a typed array, or of a plain array that is no tuple, is checked at run time. */
export type Elements<Element, Length extends number = number> = number extends Length
  ? ArrayLike<Element>
  : Readonly<Tuple<Element, Length>> | (ArrayLike<Element> & { readonly 0?: undefined })

/** A vector, or a matrix by column. */
export type Numbers<Length extends number> = Elements<number, Length>

export type Bytes = Uint8Array<ArrayBuffer>

/** Turns values into the bytes of one WGSL type, and back. */
export interface Packer<Value, Part, Unpacked, Size extends number = number> {
  /** In bytes. A runtime-sized array counts as one element. */
  readonly size: Size
  /** The whole value, as a new buffer. */
  pack(value: Value): ArrayBuffer
  /** Only the members given, in place. */
  write(value: Part, view: DataView, byteOffset?: number): void
  /** Vectors are tuples; matrices are flat, by column, without padding. */
  unpack(bytes: ArrayBufferLike | ArrayBufferView, byteOffset?: number): Unpacked
}

/** For a struct of a fixed size. */
export interface StructPacker<Value, Part, Unpacked, Size extends number = number>
  extends Packer<Value, Part, Unpacked, Size> {
  /** Whole values one after another, as an array or a vertex buffer holds them. */
  packArray(values: ArrayLike<Value>): ArrayBuffer
}

/** For a type that is, or ends in, a runtime-sized array. */
export interface RuntimeSizedPacker<Value, Part, Unpacked, Size extends number = number>
  extends Packer<Value, Part, Unpacked, Size> {
  /** The bytes from one element to the next. */
  readonly stride: number
  /** The bytes to allocate for this many elements. */
  sizeFor(length: number): number
  /** Gives `length` elements, or as many as the bytes hold. */
  unpack(bytes: ArrayBufferLike | ArrayBufferView, byteOffset?: number, length?: number): Unpacked
}

export interface VertexInput {
  /** For a vertex buffer that holds one packed struct after another. */
  readonly vertexBuffer: VertexBufferLayout
}

type Each<Base, Known> = { [Index in keyof Known]: Base & Known[Index] }

/** A reflection with what is known of each item of its lists, and the names of its vertex buffers. */
export type ExactReflection<Known, VertexShader extends string, Feature = Reflection['features'][number]> = Omit<
  Reflection,
  keyof Known | 'vertexBuffers' | 'features'
> & {
  [List in keyof Known & keyof Reflection]: Each<Reflection[List] extends (infer Item)[] ? Item : never, Known[List]>
} & { vertexBuffers: Record<VertexShader, VertexBufferLayout>; features: Feature[] }

interface Entry {
  name: string
  stage: string
  resources: string
  /** Those of the whole shader, if it has any. */
  overrides?: string
}

type Output<Known extends Entry> = Known extends Entry
  ? Omit<OutputEntryPoint, 'resources' | 'overrides'> & {
      overrides?: (OutputOverride & { name: Known extends { overrides: infer Name } ? Name : string })[]
      name: Known['name']
      stage: Known['stage']
      resources: (OutputResource & ({ origin: 'added' } | { origin: 'source'; name: Known['resources'] }))[]
    }
  : never

type Program<Known extends Entry> = Omit<GlslProgram, 'entryPoints' | Known['stage']> &
  Record<Known['stage'], string> & { entryPoints: Output<Known>[] }

type Shader<Target, Known extends Entry, Js> = Target extends 'glsl' | 'webgl2'
  ? Program<Known>
  : Target extends 'js'
    ? Js
    : Shaders[Target & keyof Shaders]

type OfTarget<Target, Known extends Entry, Js> = {
  default: Shader<Target, Known, Js>
  entryPoints: Output<Known>[]
} & {
  [Stage in 'vertex' | 'fragment' | 'compute']: Target extends 'glsl' | 'webgl2'
    ? Stage extends Known['stage']
      ? string
      : undefined
    : never
}

/** What the plugin's `target` is, by `Config`. */
export type PlainTarget = Config extends { target: infer Target extends keyof AnyShaders } ? Target : 'wgsl'

/** The module of an import that may be GLSL, which exports each stage by name, for any shader. */
export type StagedModule<Default> = ShaderModule<Default> &
  Record<'vertex' | 'fragment' | 'compute', Default extends GlslProgram ? string | undefined : never>

/** A set exports each of its variants by name. */
type ByName<Set> = { [Target in keyof Shaders]: Target extends keyof Set ? Set[Target] : never } & Pick<
  Set,
  keyof Set & 'js'
>

/** Its `js`, if it has one. */
export type JsOfSet<Set> = Set extends { js: infer Js } ? Js : never

/** The module of `?variants` or `?lazy-variants`, for any shader. */
export type SetModule<Set> = ShaderModule<Set> & ByName<Set>

/** The entry points of one variant. One that names no target belongs to all. */
type In<Target, Known extends Entry> = Known extends { target: infer Own }
  ? Own extends Target
    ? Known
    : never
  : Known

type OfSet<Set, Known extends Entry> = {
  default: Set
  entryPoints: { [Target in keyof Set]: Output<In<Target, Known>>[] }
} & ByName<Set>

/** The exports that depend on the form of the import, for a shader with these entry points and this `instantiate`. */
export type ExportsOf<Form, Known extends Entry, Js = Instantiate> = Form extends 'variants'
  ? OfSet<{ [Target in keyof Variants]: Shader<Target, In<Target, Known>, Js> }, Known>
  : Form extends 'lazy-variants'
    ? OfSet<{ [Target in keyof Variants]: () => Promise<Shader<Target, In<Target, Known>, Js>> }, Known>
    : OfTarget<Form extends 'plain' ? PlainTarget : Form, Known, Js>
