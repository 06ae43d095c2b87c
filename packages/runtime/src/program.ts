import { type Bindings, createCells } from './bindings.js'
import { type Constants, definesOf } from './constants.js'
import { createDrawState, type DrawOptions } from './draw-state.js'
import { type GlslProgram, link } from './link.js'
import { createResources } from './resources.js'

export interface Program {
  readonly handle: WebGLProgram
  /**
   * Makes this the program of the next draws, into the framebuffer that is bound now.
   * It remembers its bindings, so give only those that change. Names that it does not use are passed over.
   */
  use(bindings?: Bindings, options?: DrawOptions): void
  /** Takes its samplers off their units, where they would override the filters of the app's own textures. */
  unbind(): void
  /** Deletes the program, and the buffers and samplers that it made. */
  dispose(): void
}

export interface ProgramOptions<Name extends string = string> {
  /** Values for the overrides that the import keeps, as a WebGPU pipeline takes them. */
  constants?: Constants<Name>
}

/** Exact declarations know the names. */
export type OverrideName<Shader extends GlslProgram> = NonNullable<
  Shader['entryPoints'][number]['overrides']
>[number]['name']

/** Links the vertex stage of one `?glsl` import with the fragment stage of another. */
export function createProgram<Vertex extends GlslProgram, Fragment extends GlslProgram>(
  gl: WebGL2RenderingContext,
  shader: Vertex,
  fragment: Fragment,
  options: ProgramOptions<OverrideName<Vertex | Fragment>> | undefined,
): Program
/** Links a `?glsl` import, or its vertex stage with the fragment stage of another. */
export function createProgram<Shader extends GlslProgram>(
  gl: WebGL2RenderingContext,
  shader: Shader,
  fragmentOrOptions?: GlslProgram | ProgramOptions<OverrideName<Shader>>,
): Program
export function createProgram(
  gl: WebGL2RenderingContext,
  shader: GlslProgram,
  third: GlslProgram | ProgramOptions = shader,
  options?: ProgramOptions,
): Program {
  const [fragment, given] = 'entryPoints' in third ? [third, options] : [shader, third]
  const [handle, stages] = link(gl, shader, fragment, (linked) => definesOf(linked, given?.constants))
  const setState = createDrawState(gl, handle, stages)
  const [cellOf, assign] = createCells()
  const [bind, unbind, dispose] = createResources(gl, handle, stages, cellOf)
  return {
    handle,
    use(bindings = {}, options = {}) {
      assign(bindings)
      // Like GL's own calls, it does nothing then.
      if (gl.isContextLost()) return
      gl.useProgram(handle)
      bind()
      setState(options)
    },
    unbind,
    dispose() {
      gl.deleteProgram(handle)
      dispose()
    },
  }
}
