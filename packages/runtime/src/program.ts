import { type Bindings, createCells } from './bindings.js'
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

/** Links a `?glsl` import, or the vertex stage of one with the fragment stage of another. */
export function createProgram(gl: WebGL2RenderingContext, shader: GlslProgram, fragment = shader): Program {
  const [handle, stages] = link(gl, shader, fragment)
  const setState = createDrawState(gl, handle, stages)
  const cells = createCells()
  const resources = createResources(gl, handle, stages, cells)
  return {
    handle,
    use(bindings = {}, options = {}) {
      cells.assign(bindings)
      // Like GL's own calls, it does nothing then.
      if (gl.isContextLost()) return
      gl.useProgram(handle)
      resources.bind()
      setState(options)
    },
    unbind: resources.unbind,
    dispose() {
      gl.deleteProgram(handle)
      resources.dispose()
    },
  }
}
