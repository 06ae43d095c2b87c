export type GlslVersion = '300 es' | '310 es' | '450'

export type GlslOrientation = 'dynamic' | 'upright' | 'flipped'

export interface GlslOptions {
  /** By default `'300 es'`, or `'310 es'` for a compute shader. */
  version?: GlslVersion
  /**
   * `'upright'` makes a canvas show what WebGPU shows, and `'flipped'` makes a texture hold what WebGPU's holds.
   * The default, `'dynamic'`, does either by an added uniform, and draws upright while that is zero.
   */
  orientation?: GlslOrientation
  /** The host sets GL's clip control to zero-to-one depth, so depth is left as it is and keeps its precision. */
  clipControl?: boolean
  /** Computes `f16` as `f32`, where the former would be refused or need an extension. Buffers keep their layout. */
  widenF16?: boolean
  /**
   * Names each block, texture and attribute as the WGSL does, for a host that binds by name. A texture is then one
   * uniform, however it is used.
   */
  sourceNames?: boolean
  /** Declares each member of a uniform struct as a plain uniform of the member's name, in place of a block. */
  looseUniforms?: boolean
  /** What the text starts with. `'no-version'` leaves out `#version`, and `'none'` also extensions and precision. */
  header?: 'full' | 'no-version' | 'none'
  /**
   * With `'host'`, a vertex shader's position is in GL's clip space already, and is written as it comes. `orientation`
   * then defaults to `'flipped'`, so that a fragment shader counts rows as GL does.
   */
  clipSpace?: 'webgpu' | 'host'
  /** A file with no entry point gives all its functions, for other GLSL to call, and not an error. */
  library?: boolean
}

export type GlslPurpose =
  'base-vertex' | 'first-instance' | 'orientation' | 'target-height' | 'texture-levels' | 'texture-samples'

/** The name of a GL constant. */
export type GlslTextureTarget =
  `TEXTURE_${'1D' | '2D' | '2D_ARRAY' | '2D_MULTISAMPLE' | '3D' | 'CUBE_MAP' | 'CUBE_MAP_ARRAY'}`

/** What a host needs to define an override's macro. */
export interface GlslOverride {
  name: string
  id?: number
  /** As WGSL spells it. */
  type: string
  /** Without one, a shader that uses the override does not compile until its macro is defined. */
  hasDefault: boolean
}

/** A storage buffer or a storage texture that a kernel writes. */
export interface GlslKernelOutput {
  /** That of its resource. */
  outputName: string
  /** The fragment output that writes it. */
  location: number
  /** When points are drawn: how many for each invocation, and into how many lanes, one at a time. */
  points?: number
  lanes?: 1 | 4
  /** The points hold what `atomicAdd` adds. */
  sums?: boolean
  /** `format` names a GL constant. */
  texture?: { target: GlslTextureTarget; format: string }
}

/** How WebGL2 draws a compute shader. */
export interface GlslKernel {
  /** With `'gather'` the code is a fragment shader that covers each output. Otherwise it is a vertex shader of points. */
  path: 'gather' | 'scatter'
  /** A size that is a kept override has its name, and its default if it has one. */
  workgroupSize: { value?: number; override?: string }[]
  outputs: GlslKernelOutput[]
  /** The shader to link the code with. */
  otherStage: string
  /** The program that adds blended sums to a buffer. */
  folding?: { vertex: string; fragment: string }
}

/** What the host must know beyond the slots. */
export interface GlslReport {
  version: GlslVersion
  /** In `'300 es'`, the names to give WebGL's `getExtension`. Otherwise those of the `#extension` lines. */
  extensions: string[]
  /** A flipped picture winds the other way, so the host swaps `frontFace` to draw it. */
  orientation: GlslOrientation
  /** Whether the host must set clip control to zero-to-one depth. */
  clipControl: boolean
  /** Whether a `flat` value must come from a primitive's first vertex. GL takes the last unless it is told. */
  firstVertexFlat: boolean
  /** How many of GL's clip distances to enable. */
  clipDistances: number
  /** By a uniform block's `outputName`, the bytes to bind: WGSL's size, rounded up to 16. */
  blockSizes: Record<string, number>
  /**
   * By the same names, where the last member ends. The rest of a block is padding. For a storage buffer that
   * the webgl2 target has made a texture, the fewest bytes that it may have.
   */
  blockEnds?: Record<string, number>
  /** By the `outputName` of a texture, or of an added count of its levels or samples, where the texture binds. */
  textureTargets: Record<string, GlslTextureTarget>
  /** With `keepOverrides`: all that the file keeps, whether or not this entry point uses them. */
  keptOverrides?: GlslOverride[]
  /** From the webgl2 target, for a compute shader. */
  kernel?: GlslKernel
}
