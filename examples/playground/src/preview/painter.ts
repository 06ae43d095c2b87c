import { transfer } from 'comlink'
import { onJavaScript } from './apis/javascript.js'
import { LOST, type Pipeline } from './apis/pipeline.js'
import { onWebGl2 } from './apis/webgl2.js'
import { onWebGpu } from './apis/webgpu.js'
import { countingBytes, type Values, valuesOf } from './buffers.js'
import { fedBytes } from './feeds.js'
import { runaway } from './loop-limit.js'
import type { PreviewPlan } from './plan.js'
import type { Api, Refusal } from './programs.js'
import { isWritten, PICTURE_SIZE, type Storage, type Texture } from './resources.js'
import { pixelsOf, texelsOf } from './texels.js'

export interface Frame {
  /** Of a fragment shader's picture. */
  width: number
  height: number
  /** In seconds. */
  time: number
  /** From 0 at the top left to 1 at the bottom right. */
  pointer: [number, number]
}

/** What a frame gives: a fragment shader's picture, or what a compute shader wrote. */
export interface Painting {
  picture?: ImageBitmap
  buffers: Values[]
}

const TRIAL_SIZE = { width: 16, height: 16 }

function accepted<Program extends object>(program: Program | Refusal): Program {
  if ('reason' in program) throw new Error(program.reason)
  return program
}

/** Runs one plan on one API. It lives in a worker, because a driver may take seconds to link a program. */
export class Painter {
  /** What each storage buffer and texture holds at the start of a frame. */
  private readonly starts = new Map<Storage | Texture, ArrayBuffer>()

  /** Throws if the API cannot run the plan, or if a small trial finds an endless loop. */
  static async load(plan: PreviewPlan, api: Api, frame: Frame): Promise<Painter> {
    const { name, programs } = plan
    const { alarm } = accepted(programs[api])
    const resources = alarm ? [...plan.resources, alarm] : plan.resources
    const open = {
      webgpu: () => onWebGpu(accepted(programs.webgpu), resources),
      webgl2: () => onWebGl2(accepted(programs.webgl2), resources),
      js: () => onJavaScript(accepted(programs.js), name, resources),
    }
    const painter = new Painter(plan, await open[api](), alarm)
    try {
      for (const resource of resources)
        if (resource.kind === 'storage' || resource.kind === 'texture') painter.fill(resource)
      const picture = await painter.run({ ...frame, ...TRIAL_SIZE }, true)
      picture?.close()
      return painter
    } catch (thrown) {
      painter.dispose()
      throw thrown
    }
  }

  private constructor(
    private readonly plan: PreviewPlan,
    private readonly pipeline: Pipeline,
    private readonly alarm?: Storage,
  ) {}

  paint(frame: Frame): Promise<Painting> {
    return this.paintingOf(frame).finally(() => {
      if (this.pipeline.isLost) throw Object.assign(new Error('The browser has taken the GPU away.'), { name: LOST })
    })
  }

  dispose(): void {
    this.pipeline.dispose()
  }

  private async paintingOf(frame: Frame): Promise<Painting> {
    const { plan, pipeline } = this
    const painting: Painting = { picture: await this.run(frame, false), buffers: [] }
    for (const resource of plan.workgroups ? plan.resources.filter(isWritten) : []) {
      if (resource.kind === 'storage')
        painting.buffers.push(valuesOf(resource.name, resource.part, await pipeline.read(resource)))
      else
        painting.picture ??= await createImageBitmap(
          new ImageData(pixelsOf(resource, await pipeline.read(resource)), resource.width),
        )
    }
    return transfer(painting, painting.picture ? [painting.picture] : [])
  }

  private fill(resource: Storage | Texture): void {
    const bytes = resource.kind === 'storage' ? countingBytes(resource) : texelsOf(resource)
    if (resource.isWritten) this.starts.set(resource, bytes)
    else this.pipeline.write(resource, bytes)
  }

  private async run(frame: Frame, isTrial: boolean): Promise<ImageBitmap | undefined> {
    const { plan, pipeline, alarm } = this
    const { width, height } = plan.workgroups ? PICTURE_SIZE : frame
    const [x, y] = frame.pointer
    const values = { time: [frame.time], resolution: [width, height], pointer: [x * width, y * height] }
    for (const [resource, bytes] of this.starts) pipeline.write(resource, bytes)
    for (const resource of plan.resources)
      if (resource.kind === 'uniforms') pipeline.write(resource, fedBytes(resource.size, resource.feeds, values))

    let picture: ImageBitmap | undefined
    if (!plan.workgroups) picture = await pipeline.draw(width, height, isTrial)
    else if (isTrial) await pipeline.dispatch(1, 1)
    else await pipeline.dispatch(...plan.workgroups)
    if (alarm && new Uint32Array(await pipeline.read(alarm))[0]) throw runaway(plan.workgroups ? 'invocation' : 'pixel')
    return picture
  }
}
