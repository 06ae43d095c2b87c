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
  requestAdapter(): Promise<{ features: ReadonlySet<string> } | null>
}

const load = <Value extends string | GlslProgram>(variant: MaybeLazy<Value>): Value | Promise<Value> =>
  typeof variant === 'function' ? variant() : variant

/** The adapter features that the shader's `enable` directives ask for. */
function featuresOf(wgsl: string): string[] {
  const names = [...wgsl.matchAll(/(?:^|;)\s*enable\s([^;]+)/gm)].flatMap(([, list]) => list.match(/\w+/g) ?? [])
  return names.map((name) => (name === 'f16' ? 'shader-f16' : name.replace(/_/g, '-')))
}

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
      const adapter = await (navigator as { gpu?: Gpu }).gpu?.requestAdapter()
      if (!adapter) continue
      const shader = await load(wgsl)
      if (featuresOf(shader).every((name) => adapter.features.has(name))) return { target, shader }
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
