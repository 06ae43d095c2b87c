import type { Output } from '../compile.js'
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import type { CompileOptions } from '../options.js'
import type { AnyTarget } from '../targets/interface.js'
import type { OutputEntryPoint } from '../targets/shared/backend.js'

/** For `Filter.from` and `Shader.from`. */
export interface PixiShader {
  gl: { vertex: string; fragment: string }
  gpu: Record<'vertex' | 'fragment', { source: string; entryPoint: string }>
}

/** For a `RawShaderMaterial`. */
export interface ThreeShader {
  vertexShader: string
  fragmentShader: string
  glslVersion: '300 es'
}

/** For a `Model`. */
export interface LumaShader {
  source: string
  vs: string
  fs: string
  vertexEntryPoint: string
  fragmentEntryPoint: string
}

/** The text of one of three's code nodes. */
export interface TslPiece {
  code: string
  /** The indices of the earlier pieces that it includes. */
  needs: number[]
}

/** Types are as TSL names them, such as `vec3`. */
export interface TslSignature {
  name: string
  parameters: { name: string; type: string }[]
  result: string
}

export interface TslLibrary {
  wgsl: TslPiece[]
  glsl: TslPiece[]
  /** Each with the pieces for `wgslFn` and `glslFn`. */
  functions: (TslSignature & Record<'wgsl' | 'glsl', TslPiece>)[]
}

export interface EngineShaders {
  pixi: PixiShader
  three: ThreeShader
  tsl: TslLibrary
  luma: LumaShader
}

export type Engine = keyof EngineShaders

/** Of the `glsl` options only `widenF16` counts, since the engine decides the rest. */
export interface EngineOptions<For extends Engine = Engine>
  extends Omit<CompileOptions, Exclude<AnyTarget, 'glsl'> | 'target' | 'pipeline'> {
  engine: For
}

export interface EngineOutput<For extends Engine = Engine> {
  shader: EngineShaders[For]
  /** The texts in `shader` that were compiled, each with its map. */
  texts: Pick<Output<'wgsl'>, 'code' | 'map'>[]
  /** Those of the GLSL. */
  entryPoints: OutputEntryPoint[]
  warnings: Diagnostic[]
}
