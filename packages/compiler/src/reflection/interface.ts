import type { EntryPoint, Resource } from '../analysis/reflection.js'
import type { ReflectOptions } from '../options.js'

export interface ReflectionOptions extends ReflectOptions {
  /** Gives each declaration and member the comments that stand above it or after it on its line. */
  comments?: boolean
}

/** All that a host needs to know of a shader. It is plain JSON, and the same for every target. */
export interface Reflection {
  entryPoints: ReflectedEntryPoint[]
  /** Those that a buffer can hold. */
  structs: ReflectedStruct[]
  /** By group and binding. With `entryPoint`, only those in use. */
  bindings: ReflectedBinding[]
  /** For `createBindGroupLayout`, in the order that `createPipelineLayout` takes. */
  bindGroupLayouts: { group: number; entries: BindGroupLayoutEntry[] }[]
  /** For each vertex shader that reads attributes: one buffer that holds them all, packed in order of location. */
  vertexBuffers: Record<string, VertexBufferLayout>
  /** Those that the host can still set. One that was given a value is among the constants. */
  overrides: ReflectedOverride[]
  constants: ReflectedConstant[]
  /** For `requiredFeatures`. */
  features: DeviceFeature[]
}

/** What a host needs to make one pipeline layout for several shaders. */
export interface PipelineReflection {
  /** Each entry fits every shader that uses its binding, and is visible to all their stages. */
  bindGroupLayouts: Reflection['bindGroupLayouts']
  /** For `createPipelineLayout`. */
  immediateSize: number
  /** For `requiredFeatures`. */
  features: DeviceFeature[]
  /** Each shader's own, in the order given. */
  shaders: Reflection[]
}

interface Declared {
  name: string
  /** Only with the `comments` option. */
  comment?: string
}

export interface ReflectedEntryPoint extends EntryPoint, Declared {
  /** Where `workgroupSize` waits for overrides: what their defaults make it, or null where there is none. */
  defaultWorkgroupSize?: (number | null)[]
  /** Where `workgroupSize` waits for overrides: those that each dimension depends on. */
  workgroupSizeOverrides?: string[][]
  /** For `createPipelineLayout`, if it uses a `var<immediate>`. */
  immediateSize?: number
}

export interface ReflectedStruct extends Declared {
  /** A runtime-sized array counts as one element. */
  size: number
  align: number
  members: ReflectedMember[]
  /** For the input of a vertex shader: a buffer that holds an array of this struct, padding and all. */
  vertexBuffer?: VertexBufferLayout
}

export interface ReflectedMember extends Declared {
  type: string
  offset: number
  size: number
  align: number
  shape: Shape
}

export interface ReflectedBinding extends Resource, Declared {
  type: string
  /** For a buffer: the fewest bytes to bind. A runtime-sized array counts as one element. */
  size?: number
  /** For a uniform buffer: the bytes to allocate on WebGL2. */
  webgl2Size?: number
  /** For a buffer. */
  shape?: Shape
  layout: BindGroupLayoutEntry
}

export interface ReflectedOverride extends Declared {
  id?: number
  type: string
  /** Its value when the host sets no override. */
  default?: number | boolean
}

export interface ReflectedConstant extends Declared {
  type: string
  /** As `unpack` would give it. An integer past 2^53 is a string, and a value of over 4,096 scalars is null. */
  value: unknown
}

export type ScalarName = 'f32' | 'f16' | 'i32' | 'u32'

/** A type as memory holds it. An atomic has the shape of its value; only a runtime size has no `length`. */
export type Shape =
  | { kind: 'scalar'; scalar: ScalarName }
  | { kind: 'vector'; scalar: ScalarName; length: number }
  | { kind: 'matrix'; scalar: ScalarName; columns: number; rows: number; stride: number }
  | { kind: 'array'; element: Shape; length?: number; stride: number }
  | { kind: 'struct'; name: string }
  | { kind: 'bytes'; length?: number }

/** What a host may call, and must bind, when a shader runs as JavaScript. */
export interface JsReflection {
  /** All but those that take a pointer into workgroup memory or a buffer. */
  functions: JsFunction[]
  /** Those that the functions take or give. Unlike a buffer's, they may hold a `bool`. */
  structs: { name: string; members: JsValue[] }[]
  /** The names of the `var<immediate>`s, which are bound as buffers are. */
  immediates: string[]
}

export interface JsFunction extends Declared {
  parameters: JsValue[]
  result?: JsType
  /** It is no export, and only an instance has it. */
  needsBinding: boolean
  /** It gives null if it does. */
  mayDiscard: boolean
}

export interface JsValue {
  name: string
  type: JsType
}

/** A type as a function takes or gives it. */
export type JsType =
  | { kind: 'scalar'; scalar: ScalarName | 'bool' }
  | { kind: 'vector'; scalar: ScalarName | 'bool'; length: number }
  | { kind: 'matrix'; columns: number; rows: number }
  | { kind: 'array'; element: JsType; length: number }
  | { kind: 'struct'; name: string }
  | { kind: 'pointer'; element: JsType }
  | { kind: 'texture' | 'sampler' }

// WebGPU's dictionaries, as far as a shader decides them. They are spelt out so that no one needs its types.

export type ViewDimension = '1d' | '2d' | '2d-array' | 'cube' | 'cube-array' | '3d'

type Integer = 'uint' | 'sint'
type Normalized = 'unorm' | 'snorm'

export type TexelFormat =
  | `${'r' | 'rg' | 'rgba'}${`${8 | 16}${Normalized}` | `${8 | 16 | 32}${Integer}` | `${16 | 32}float`}`
  | 'bgra8unorm'
  | 'rgb10a2unorm'
  | 'rgb10a2uint'
  | 'rg11b10ufloat'

/** A `GPUBindGroupLayoutEntry`. */
export interface BindGroupLayoutEntry {
  binding: number
  visibility: number
  buffer?: { type: 'uniform' | 'storage' | 'read-only-storage'; minBindingSize: number }
  sampler?: { type: 'filtering' | 'non-filtering' | 'comparison' }
  texture?: {
    sampleType: 'float' | 'unfilterable-float' | 'depth' | Integer
    viewDimension: ViewDimension
    multisampled: boolean
  }
  storageTexture?: {
    access: 'write-only' | 'read-only' | 'read-write'
    format: TexelFormat
    viewDimension: ViewDimension
  }
  externalTexture?: Record<string, never>
}

export type VertexFormat = `${'float' | Integer}32${'' | 'x2' | 'x3' | 'x4'}` | `float16${'' | 'x2' | 'x4'}`

/** A `GPUVertexBufferLayout`. */
export interface VertexBufferLayout {
  arrayStride: number
  attributes: { shaderLocation: number; offset: number; format: VertexFormat }[]
}

/** A `GPUFeatureName`. */
export type DeviceFeature =
  | 'shader-f16'
  | 'clip-distances'
  | 'dual-source-blending'
  | 'subgroups'
  | 'primitive-index'
  | 'subgroup-size-control'
  | 'atomic-vec2u-min-max'
  | 'bgra8unorm-storage'
  | 'texture-formats-tier1'
  | 'texture-formats-tier2'
