import { fail } from './fail.js'
import { Gl } from './gl.js'
import type { LinkedStage } from './link.js'

export interface DrawOptions {
  /** Whether rows run as in a WebGPU texture. By default they do in a framebuffer, and the canvas is upright. */
  flipped?: boolean
  /** Of a framebuffer that is drawn upright. */
  height?: number
  /** As in a WebGPU pipeline; `'ccw'` by default. */
  frontFace?: 'ccw' | 'cw'
  /** Added to `instance_index`. */
  firstInstance?: number
  /** Added to `vertex_index`. */
  baseVertex?: number
}

/** How the last program left each context. */
export const clipping = new WeakMap<WebGL2RenderingContext, { clipDistances: number; clipControl: boolean }>()

/** Returns the function that sets the added uniforms, and the state of GL that the shaders count on. */
export function createDrawState(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  stages: LinkedStage[],
): (options: DrawOptions) => void {
  const [orientation, instance, vertex, targetHeight] = [
    'orientation',
    'first_instance',
    'base_vertex',
    'target_height',
  ].map((purpose) => gl.getUniformLocation(program, `wgsl_${purpose}`))
  const [{ name, glsl }] = stages
  const [fixed, other] = stages.map(({ glsl }) => glsl.orientation).filter((each) => each !== 'dynamic')
  if (other && other !== fixed) fail(`'${name}' is ${fixed}, and its fragment shader ${other}`)
  const provoking = stages[1]?.glsl.firstVertexFlat ? gl.getExtension('WEBGL_provoking_vertex') : undefined
  if (provoking === null)
    console.warn(`polyshade: this browser takes the flat outputs of '${name}' from the last vertex`)

  return ({ flipped, height, frontFace, firstInstance = 0, baseVertex = 0 }) => {
    const isCanvas = !gl.getParameter(Gl.DRAW_FRAMEBUFFER_BINDING)
    const isFlipped = fixed ? fixed === 'flipped' : (flipped ?? !isCanvas)
    gl.frontFace(isFlipped === (frontFace === 'cw') ? Gl.CCW : Gl.CW)
    gl.uniform1f(orientation, +isFlipped)
    gl.uniform1ui(instance, firstInstance)
    gl.uniform1ui(vertex, baseVertex)
    if (!isFlipped && targetHeight)
      gl.uniform1f(
        targetHeight,
        height ?? (isCanvas ? gl.drawingBufferHeight : fail("an upright framebuffer needs a 'height'")),
      )

    provoking?.provokingVertexWEBGL(Gl.FIRST_VERTEX_CONVENTION)
    const last = clipping.get(gl) ?? glsl
    for (let i = 0; i < Math.max(glsl.clipDistances, last.clipDistances); i++)
      gl[i < glsl.clipDistances ? 'enable' : 'disable'](Gl.CLIP_DISTANCE0 + i)
    if (glsl.clipControl || last.clipControl)
      gl.getExtension('EXT_clip_control').clipControlEXT(
        Gl.LOWER_LEFT,
        glsl.clipControl ? Gl.ZERO_TO_ONE : Gl.NEGATIVE_ONE_TO_ONE,
      )
    clipping.set(gl, glsl)
  }
}
