import { createProgram, type Program } from 'polyshade/runtime'
import { bytesOf } from './feeds.js'
import { LOOP_LIMIT, TRIAL_UNIFORM } from './loop-limit.js'
import type { PreviewPlan } from './plan.js'

export interface Frame {
  width: number
  height: number
  /** In seconds. */
  time: number
  /** From 0 at the top left to 1 at the bottom right. */
  pointer: [number, number]
}

interface Loaded {
  plan: PreviewPlan
  program: Program
}

const TRIAL_SIZE = 16

/** Draws on the preview's canvas. It lives in a worker, because a driver may take seconds to link a program. */
export class Painter {
  private readonly gl: WebGL2RenderingContext
  private loaded: Loaded | undefined

  constructor(
    private readonly canvas: OffscreenCanvas,
    /** The context was lost or restored, so the shader must be loaded again. */
    onReset: () => void,
  ) {
    // A trial draws nothing, and must leave the last picture as it is.
    const gl = canvas.getContext('webgl2', {
      alpha: false,
      antialias: false,
      depth: false,
      preserveDrawingBuffer: true,
    })
    if (!gl) throw new Error('This browser has no WebGL2 in workers.')
    this.gl = gl
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault()
      this.loaded = undefined
      onReset()
    })
    canvas.addEventListener('webglcontextrestored', () => onReset())
  }

  /** Makes this the shader of later frames. If it cannot be drawn, throws and keeps the last one. */
  async load(plan: PreviewPlan, frame: Frame): Promise<void> {
    if (this.gl.isContextLost()) throw new Error('The browser has taken the WebGL2 context away.')
    const next = { plan, program: createProgram(this.gl, plan.program) }
    try {
      await this.tryOut(next, { ...frame, width: TRIAL_SIZE, height: TRIAL_SIZE })
    } catch (thrown) {
      next.program.dispose()
      throw thrown
    }
    this.unload()
    this.loaded = next
  }

  unload(): void {
    this.loaded?.program.dispose()
    this.loaded = undefined
  }

  /** Resolves once the GPU has drawn the frame, so that frames never queue up. False if no shader is loaded. */
  async paint(frame: Frame): Promise<boolean> {
    const { canvas, loaded } = this
    if (!loaded) return false
    if (canvas.width !== frame.width) canvas.width = frame.width
    if (canvas.height !== frame.height) canvas.height = frame.height
    this.draw(loaded, frame, false)
    await this.finished()
    return true
  }

  private async tryOut(loaded: Loaded, frame: Frame): Promise<void> {
    const { gl } = this
    const query = gl.createQuery()
    try {
      gl.beginQuery(gl.ANY_SAMPLES_PASSED, query)
      this.draw(loaded, frame, true)
      gl.endQuery(gl.ANY_SAMPLES_PASSED)
      await this.until(() => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE))
      if (gl.getQueryParameter(query, gl.QUERY_RESULT))
        throw new Error(`Loops take over ${LOOP_LIMIT.toLocaleString('en')} turns for one pixel, and may never end.`)
    } finally {
      gl.deleteQuery(query)
    }
  }

  private draw({ plan, program }: Loaded, { width, height, time, pointer: [x, y] }: Frame, isTrial: boolean): void {
    const { gl } = this
    const values = { time: [time], resolution: [width, height], pointer: [x * width, y * height] }
    program.use(Object.fromEntries(plan.buffers.map((buffer) => [buffer.key, bytesOf(buffer, values)])), { height })
    gl.uniform1i(gl.getUniformLocation(program.handle, TRIAL_UNIFORM), Number(isTrial))
    gl.colorMask(!isTrial, !isTrial, !isTrial, !isTrial)
    gl.viewport(0, 0, width, height)
    gl.clear(gl.COLOR_BUFFER_BIT)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }

  private async finished(): Promise<void> {
    const { gl } = this
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
    if (!fence) return
    await this.until(() => gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED)
    gl.deleteSync(fence)
  }

  private async until(isDone: () => boolean): Promise<void> {
    this.gl.flush()
    while (!this.gl.isContextLost() && !isDone()) await new Promise((resume) => setTimeout(resume))
  }
}
