import { extensionsOf } from './directives.js'
import { fail } from './fail.js'
import type { GlslProgram } from './link.js'

type MaybeLazy<Value> = Value | (() => Promise<Value>)

/** The default export of a `?variants` or `?lazy-variants` import. */
export interface Variants {
  wgsl?: MaybeLazy<string>
  glsl?: MaybeLazy<GlslProgram>
}

export type PickedVariant = { target: 'wgsl'; shader: string } | { target: 'glsl'; shader: GlslProgram }

interface Gpu {
  wgslLanguageFeatures?: ReadonlySet<string>
  requestAdapter(): Promise<{ features: ReadonlySet<string> } | null>
}

const load = <Value extends string | GlslProgram>(variant: MaybeLazy<Value>): Value | Promise<Value> =>
  typeof variant === 'function' ? variant() : variant

const featureOf = (extension: string): string => (extension === 'f16' ? 'shader-f16' : extension.replace(/_/g, '-'))

/**
 * The first variant that this browser can run, extensions and all. A lazy one is loaded only if its API is there.
 * The canvas is not touched, since it can have only one kind of context.
 */
export async function pickVariant(
  { wgsl, glsl }: Variants,
  order: readonly PickedVariant['target'][] = ['wgsl', 'glsl'],
): Promise<PickedVariant> {
  for (const target of order) {
    if (target === 'wgsl' && wgsl) {
      const { gpu } = navigator as { gpu?: Gpu }
      const adapter = await gpu?.requestAdapter()
      if (!adapter) continue
      const shader = await load(wgsl)
      const { enable, requires } = extensionsOf(shader)
      if (
        enable.every((name) => adapter.features.has(featureOf(name))) &&
        requires.every((name) => gpu?.wgslLanguageFeatures?.has(name))
      )
        return { target, shader }
    } else if (target === 'glsl' && glsl) {
      const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1)
      const gl = (canvas as HTMLCanvasElement).getContext('webgl2')
      const offered = gl?.getSupportedExtensions()
      // A page may hold only a few contexts.
      gl?.getExtension('WEBGL_lose_context')?.loseContext()
      if (!offered) continue
      const shader = await load(glsl)
      if (shader.entryPoints.every((entry) => entry.glsl?.extensions.every((name) => offered.includes(name))))
        return { target, shader }
    }
  }
  return fail('this browser can run no variant of the shader')
}
