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
      gl.useProgram(handle)
      cells.assign(bindings)
      resources.bind()
      setState(options)
    },
    dispose() {
      gl.deleteProgram(handle)
      resources.dispose()
    },
  }
}
