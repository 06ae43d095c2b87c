import type { BindingMap } from '../shared/binding-map.js'

export type ShaderModel = '5.1' | '6.0' | '6.1' | '6.2' | '6.3' | '6.4' | '6.5' | '6.6' | '6.7' | '6.8'

export interface HlslOptions {
  bindings?: BindingMap
  /** By default the lowest that the shader's features allow. From 6.0 on, the output need not suit FXC. */
  shaderModel?: ShaderModel
  /** The locations that the fragment stage declares. Vertex outputs at any other are dropped, so that the stages link. */
  fragmentInputs?: readonly number[]
}

export type HlslPurpose = 'first-vertex-and-instance' | 'workgroup-count'

/** What the host must know beyond the slots. */
export interface HlslReport {
  /** The lowest that compiles the whole output. */
  shaderModel: ShaderModel
  /** The compiler's target, such as `ps_5_1`. */
  profile: string
  /** Whether DXC needs `-enable-16bit-types`. */
  enable16BitTypes: boolean
  /** For a vertex shader: how the input layout names each attribute. */
  vertexSemantics?: { location: number; semanticName: string; semanticIndex: number }[]
}
