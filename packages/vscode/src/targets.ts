import type { ALL_TARGET_NAMES } from '@polyshade/options'

export type Target = (typeof ALL_TARGET_NAMES)[number] | 'webgl2'

interface View {
  readonly label: string
  readonly extension: string
  /** For highlighting: the first of these that the editor knows. */
  readonly languages: readonly string[]
  readonly comment: string
}

const GLSL = { extension: 'glsl', languages: ['glsl', 'c'], comment: '//' }

/** How each target is offered and shown. */
export const VIEWS: Record<Target, View> = {
  msl: { label: 'Metal Shading Language', extension: 'metal', languages: ['metal', 'cpp'], comment: '//' },
  hlsl: { label: 'HLSL', extension: 'hlsl', languages: ['hlsl'], comment: '//' },
  glsl: { label: 'GLSL', ...GLSL },
  webgl2: { label: 'GLSL ES 3.00, for WebGL2', ...GLSL, extension: 'webgl2.glsl' },
  spirv: { label: 'SPIR-V', extension: 'spvasm', languages: ['spirv'], comment: ';' },
  js: { label: 'JavaScript', extension: 'js', languages: ['javascript'], comment: '//' },
  wgsl: { label: 'WGSL, with its includes and imports', extension: 'linked.wgsl', languages: ['wgsl'], comment: '//' },
}

export const isTarget = (name: unknown): name is Target => typeof name === 'string' && Object.hasOwn(VIEWS, name)
