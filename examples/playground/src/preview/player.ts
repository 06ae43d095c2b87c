import { proxy, type Remote, transfer, wrap } from 'comlink'
import type { Frame, Painter } from './painter.js'
import type { PreviewPlan } from './plan.js'

/** In milliseconds. A slow frame halves the resolution, and a quick one doubles it again. */
const SLOW_FRAME = 100
const QUICK_FRAME = 20
const COARSEST = 4

const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown))

export interface Loading {
  plan: PreviewPlan
  /** Why it cannot be drawn. */
  fault?: string
  /** Of this plan, or after a fault of an earlier one. */
  hasPicture: boolean
}

/** The preview's clock. It gives the painter one job at a time, and always the newest. */
export class Player {
  private readonly painter: Promise<Remote<Painter>>
  private plan: PreviewPlan | undefined
  private loadedPlan: PreviewPlan | undefined
  /** Whether there has been a time with no plan since the last was loaded. */
  private wasCleared = false
  private pointer: Frame['pointer'] = [0.5, 0.5]
  private isPlaying = false
  private time = 0
  private lastTick: number | undefined
  private coarseness = 1
  private isBusy = false
  private isOutdated = false

  constructor(
    private readonly canvas: HTMLCanvasElement,
    /** Hears that the newest plan has been drawn, or why it cannot be. */
    private readonly onLoaded: (loading: Loading) => void,
    private readonly onFrame: (frame: Frame) => void,
  ) {
    const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })
    const RemotePainter = wrap<typeof Painter>(worker)
    const surface = canvas.transferControlToOffscreen()
    const reload = (): void => {
      this.loadedPlan = undefined
      this.redraw()
    }
    this.painter = new Promise((resolve, reject) => {
      worker.addEventListener('error', () => reject(new Error('The preview could not be loaded.')))
      new RemotePainter(transfer(surface, [surface]), proxy(reload)).then(resolve, reject)
    })
    // It is reported once there is a shader to draw.
    this.painter.catch(() => {})
    new ResizeObserver(() => this.redraw()).observe(canvas)
  }

  /** With no plan, it stops drawing, and the picture is not kept for a later plan that fails. */
  show(plan: PreviewPlan | undefined): void {
    this.plan = plan
    this.wasCleared ||= !plan
    this.redraw()
  }

  play(isPlaying: boolean): void {
    this.isPlaying = isPlaying
    this.lastTick = undefined
    this.redraw()
  }

  rewind(): void {
    this.time = 0
    this.redraw()
  }

  point(x: number, y: number): void {
    this.pointer = [x, y]
    this.redraw()
  }

  private redraw(): void {
    this.isOutdated = true
    if (this.isBusy) return
    this.isBusy = true
    requestAnimationFrame(async (now) => {
      this.isOutdated = false
      const { plan } = this
      if (plan) await this.step(plan, now)
      else this.lastTick = undefined
      this.isBusy = false
      if (this.isOutdated || (this.isPlaying && plan)) this.redraw()
    })
  }

  private async step(plan: PreviewPlan, now: number): Promise<void> {
    if (this.isPlaying) this.time += (now - (this.lastTick ?? now)) / 1000
    this.lastTick = now
    const frame = this.frame()
    const isNew = plan !== this.loadedPlan
    const isAnotherShader = this.wasCleared || plan.name !== this.loadedPlan?.name
    this.loadedPlan = plan
    this.wasCleared = false
    const loading: Loading = { plan, hasPicture: false }
    try {
      const painter = await this.painter
      if (isAnotherShader) await painter.unload()
      if (isNew) loading.fault = await painter.load(plan, frame).then(() => undefined, messageOf)
      const started = performance.now()
      loading.hasPicture = await painter.paint(frame)
      if (this.isPlaying && !isNew) this.keepPace(performance.now() - started)
      this.onFrame(frame)
    } catch (thrown) {
      loading.fault = messageOf(thrown)
    }
    if (isNew && plan === this.plan) this.onLoaded(loading)
  }

  private frame(): Frame {
    const { canvas, time, pointer } = this
    const scale = Math.min(devicePixelRatio, 2) / (this.isPlaying ? this.coarseness : 1)
    const pixels = (length: number): number => Math.max(1, Math.round(length * scale))
    return { width: pixels(canvas.clientWidth), height: pixels(canvas.clientHeight), time, pointer }
  }

  private keepPace(milliseconds: number): void {
    if (milliseconds > SLOW_FRAME) this.coarseness = Math.min(this.coarseness * 2, COARSEST)
    if (milliseconds < QUICK_FRAME) this.coarseness = Math.max(this.coarseness / 2, 1)
  }
}
