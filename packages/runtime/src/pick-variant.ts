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

/** The choice of a set's `js`, whose shader is its `instantiate`. */
export interface PickedJs<Instantiate> {
  target: 'js'
  shader: Instantiate
}

/** `instantiate`, or a lazy set's way to load it. */
type Js = (options?: never) => unknown

type Loaded<Variant> = Variant extends () => Promise<infer Instantiate> ? Instantiate : Variant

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
export function pickVariant(
  variants: Variants & { js?: undefined },
  order?: readonly PickedVariant['target'][],
): Promise<PickedVariant>
/** The first variant that can run here. JavaScript always can, and comes last. */
export function pickVariant<Variant extends Js>(
  variants: Variants & { js: Variant },
  order?: readonly (PickedVariant['target'] | 'js')[],
): Promise<PickedVariant | PickedJs<Loaded<Variant>>>
// Again, since `ReturnType` and a callback take the last signature, where an argument of type `any` takes the first.
export function pickVariant(variants: Variants, order?: readonly PickedVariant['target'][]): Promise<PickedVariant>
export async function pickVariant(
  { wgsl, glsl, js }: Variants & { js?: Js },
  order: readonly (PickedVariant['target'] | 'js')[] = ['wgsl', 'glsl', 'js'],
): Promise<PickedVariant | PickedJs<unknown>> {
  for (const target of order) {
    if (target === 'wgsl' && wgsl) {
      const { gpu } = (globalThis.navigator ?? {}) as { gpu?: Gpu }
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
      const canvas =
        globalThis.document?.createElement('canvas') ?? (globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1))
      const gl = (canvas as HTMLCanvasElement | undefined)?.getContext('webgl2')
      const offered = gl?.getSupportedExtensions()
      // A page may hold only a few contexts.
      gl?.getExtension('WEBGL_lose_context')?.loseContext()
      if (!offered) continue
      const shader = await load(glsl)
      if (shader.entryPoints.every((entry) => entry.glsl?.extensions.every((name) => offered.includes(name))))
        return { target, shader }
    } else if (target === 'js' && js) {
      // Both are functions, and only `instantiate` has a parameter.
      return { target, shader: js.length === 0 ? await js() : js }
    }
  }
  return fail('this browser can run no variant of the shader')
}
