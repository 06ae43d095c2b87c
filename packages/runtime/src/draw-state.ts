import { fail } from './fail.js'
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

/** The constants of WEBGL_clip_cull_distance, EXT_clip_control and WEBGL_provoking_vertex. */
const enum Extended {
  ClipDistance0 = 0x3000,
  LowerLeft = 0x8ca1,
  NegativeOneToOne = 0x935e,
  ZeroToOne = 0x935f,
  FirstVertexConvention = 0x8e4d,
}

/** How the last program left each context. */
const clipping = new WeakMap<WebGL2RenderingContext, { clipDistances: number; clipControl: boolean }>()

/** Returns the function that sets the added uniforms, and the state of GL that the shaders count on. */
export function createDrawState(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  stages: LinkedStage[],
): (options: DrawOptions) => void {
  const locations: Partial<Record<string, WebGLUniformLocation | null>> = {}
  for (const resource of stages.flatMap(({ resources }) => resources))
    if (resource.origin === 'added') locations[resource.purpose] = gl.getUniformLocation(program, resource.outputName)
  const locate = (purpose: string): WebGLUniformLocation | null => locations[purpose] ?? null

  const [{ name, glsl }] = stages
  const [fixed, other] = stages.map(({ glsl }) => glsl.orientation).filter((each) => each !== 'dynamic')
  if (other && other !== fixed) fail(`'${name}' is ${fixed}, and its fragment shader ${other}`)
  const provoking = stages[1]?.glsl.firstVertexFlat ? gl.getExtension('WEBGL_provoking_vertex') : undefined
  if (provoking === null)
    console.warn(`polyshade: this browser takes the flat outputs of '${name}' from the last vertex`)

  return ({ flipped, height, frontFace, firstInstance = 0, baseVertex = 0 }) => {
    const isCanvas = !gl.getParameter(gl.FRAMEBUFFER_BINDING)
    const isFlipped = fixed ? fixed === 'flipped' : (flipped ?? !isCanvas)
    gl.frontFace(isFlipped === (frontFace === 'cw') ? gl.CCW : gl.CW)
    gl.uniform1f(locate('orientation'), Number(isFlipped))
    gl.uniform1ui(locate('first-instance'), firstInstance)
    gl.uniform1ui(locate('base-vertex'), baseVertex)
    if (!isFlipped && locate('target-height'))
      gl.uniform1f(
        locate('target-height'),
        height ?? (isCanvas ? gl.drawingBufferHeight : fail("an upright framebuffer needs the option 'height'")),
      )

    provoking?.provokingVertexWEBGL(Extended.FirstVertexConvention)
    const last = clipping.get(gl) ?? { clipDistances: 0, clipControl: false }
    for (let i = 0; i < Math.max(glsl.clipDistances, last.clipDistances); i++)
      gl[i < glsl.clipDistances ? 'enable' : 'disable'](Extended.ClipDistance0 + i)
    if (glsl.clipControl || last.clipControl)
      gl.getExtension('EXT_clip_control').clipControlEXT(
        Extended.LowerLeft,
        glsl.clipControl ? Extended.ZeroToOne : Extended.NegativeOneToOne,
      )
    clipping.set(gl, glsl)
  }
}
