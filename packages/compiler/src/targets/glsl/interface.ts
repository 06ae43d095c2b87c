export type GlslVersion = '300 es' | '310 es' | '450'

export interface GlslOptions {
  /** By default `'300 es'`, or `'310 es'` for a compute shader. */
  version?: GlslVersion
}

export type GlslPurpose = 'base-vertex' | 'first-instance' | 'target-height' | 'texture-levels' | 'texture-samples'

/** What the host must know beyond the slots. */
export interface GlslReport {}
