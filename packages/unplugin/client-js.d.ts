// The types of a shader as JavaScript: `?js`, and the `js` of a set.

/** Bytes in WGSL's layout. A shader writes into them in place. */
export type JsBuffer = ArrayBufferLike | ArrayBufferView

export interface JsTexture {
  width: number
  /** Only a `texture_1d` needs none. */
  height?: number
  /** An uncompressed format of WebGPU, such as `'rgba8unorm'`. */
  format: string
  /** Tightly packed rows. The mip levels follow one another, or each is a buffer of its own. */
  data: JsBuffer | readonly JsBuffer[]
  /** Six for each cube. */
  depthOrArrayLayers?: number
  mipLevelCount?: number
  sampleCount?: number
}

type AddressMode = 'clamp-to-edge' | 'repeat' | 'mirror-repeat'
type Filter = 'nearest' | 'linear'

/** A `GPUSamplerDescriptor`. */
export interface JsSampler {
  label?: string
  addressModeU?: AddressMode
  addressModeV?: AddressMode
  addressModeW?: AddressMode
  magFilter?: Filter
  minFilter?: Filter
  mipmapFilter?: Filter
  lodMinClamp?: number
  lodMaxClamp?: number
  compare?: 'never' | 'less' | 'equal' | 'less-equal' | 'greater' | 'not-equal' | 'greater-equal' | 'always'
  maxAnisotropy?: number
}

/** What the types know of one shader. */
interface Known {
  bindings: unknown
  overrides: unknown
  functions: unknown
  /** The names of the entry points. */
  compute: string
  vertex: string
  /** By entry point, its inputs. */
  fragment: unknown
}

/** Any shader. */
interface Unknown extends Known {
  bindings: Record<string, JsBuffer | JsTexture | JsSampler | undefined>
  overrides: Record<string, number | boolean | undefined>
  // oxlint-disable-next-line typescript/no-explicit-any -- only exact declarations know a result
  functions: Record<string, (...values: unknown[]) => any>
  fragment: Record<string, Record<string, number | boolean | ArrayLike<number>>>
}

export interface JsDrawOptions<Inputs, Vertex> {
  width: number
  height: number
  /** By name: a value, or a function of the pixel's centre. */
  inputs?: { [Name in keyof Inputs]?: Inputs[Name] | ((x: number, y: number) => Inputs[Name]) }
  /** The entry point that gives the other inputs, if several could. */
  vertex?: Vertex
  /** Of the output to keep. By default, the lowest. */
  location?: number
}

/** A shader with its bindings and overrides. */
export interface JsInstance<Shader extends Known = Unknown> {
  /** Runs a compute entry point at once, and writes into the buffers given. A count that is left out is 1. */
  dispatch(entryPoint: Shader['compute'], groupsX?: number, groupsY?: number, groupsZ?: number): void
  /** Runs a fragment entry point over every pixel, and gives RGBA, top row first. */
  draw<Name extends keyof Shader['fragment'] & string>(
    entryPoint: Name,
    options: JsDrawOptions<Shader['fragment'][Name], Shader['vertex']>,
  ): Float32Array<ArrayBuffer>
  /** Every function, entry points too. */
  readonly functions: Shader['functions']
}

/** The default export of `?js`. A binding or override that is left out throws only from a call that needs it. */
export type Instantiate<Shader extends Known = Unknown> = (options?: {
  /** By name, or by `'group:binding'`. */
  bindings?: Shader['bindings']
  /** By name, or by `@id`. */
  overrides?: Shader['overrides']
}) => JsInstance<Shader>

export {}
