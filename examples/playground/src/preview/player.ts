import { LOST } from './apis/pipeline.js'
import type { Quantity } from './feeds.js'
import { RUNAWAY } from './loop-limit.js'
import type { Frame, Painting } from './painter.js'
import type { PreviewPlan } from './plan.js'
import type { Api } from './programs.js'
import { feedsIn } from './resources.js'
import { Runner } from './runner.js'

/** In milliseconds. A slow frame halves the resolution, and a quick one doubles it again. */
const SLOW_FRAME = 100
const QUICK_FRAME = 20
const COARSEST = 4
const MOST_PIXELS_IN_JS = 60_000

export interface Listener {
  /** The newest plan has given its first frame. */
  onStart(plan: PreviewPlan, api: Api): void
  /** The newest plan cannot be run, or can be run no longer. */
  onFault(message: string): void
  onFrame(painting: Painting, time: number | undefined): void
}

/** The preview's clock. It asks for one frame at a time, and an earlier plan goes on until a later one has started. */
export class Player {
  private running: Runner | undefined
  /** The newest plan's, until it has given a frame. */
  private starting: Runner | undefined
  /** Starts the newest plan again, once. */
  private restart: (() => void) | undefined
  private pointer: Frame['pointer'] = [0.5, 0.5]
  private isPlaying = false
  private time = 0
  private lastTick: number | undefined
  private coarseness = 1
  private isBusy = false
  private isOutdated = false

  constructor(
    /** A fragment shader's picture gets its size. */
    private readonly stage: HTMLElement,
    private readonly listener: Listener,
  ) {
    new ResizeObserver(() => this.redraw()).observe(stage)
  }

  /** Runs the plan on the first of the APIs that can. */
  show(plan: PreviewPlan, apis: Api[]): void {
    this.restart = () => {
      this.restart = undefined
      void this.start(plan, apis)
    }
    void this.start(plan, apis)
  }

  stop(): void {
    this.running?.stop()
    this.starting?.stop()
    this.running = this.starting = this.lastTick = undefined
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
    if (this.running && takes(this.running, 'pointer')) this.redraw()
  }

  private async start(plan: PreviewPlan, [api, ...others]: Api[]): Promise<void> {
    this.starting?.stop()
    const runner = new Runner(plan, api)
    this.starting = runner
    const frame = this.frameFor(api)
    const result = await runner.paint(frame).catch(errorOf)
    if (this.starting !== runner) return
    if (result instanceof Error && others.length > 0 && result.name !== RUNAWAY) return this.start(plan, others)
    this.starting = undefined
    if (result instanceof Error) {
      runner.stop()
      return this.listener.onFault(result.message)
    }
    this.running?.stop()
    this.running = runner
    this.present(runner, result, frame)
    this.listener.onStart(plan, api)
    // The clock, the pointer or the size may have moved on.
    if (this.isAnimated || JSON.stringify(this.frameFor(api)) !== JSON.stringify(frame)) this.redraw()
  }

  private get isAnimated(): boolean {
    return this.isPlaying && !!this.running && takes(this.running, 'time')
  }

  private redraw(): void {
    this.isOutdated = true
    if (this.isBusy) return
    this.isBusy = true
    requestAnimationFrame(async (now) => {
      this.isOutdated = false
      if (this.isAnimated) this.time += (now - (this.lastTick ?? now)) / 1000
      this.lastTick = this.isAnimated ? now : undefined
      if (this.running) await this.step(this.running)
      this.isBusy = false
      if (this.isOutdated || this.isAnimated) this.redraw()
    })
  }

  private async step(runner: Runner): Promise<void> {
    const frame = this.frameFor(runner.api)
    const started = performance.now()
    const result = await runner.paint(frame).catch(errorOf)
    if (runner !== this.running) return
    if (!(result instanceof Error)) {
      if (this.isAnimated) this.keepPace(performance.now() - started)
      return this.present(runner, result, frame)
    }
    runner.stop()
    this.running = this.lastTick = undefined
    if (this.starting) return
    if (result.name === LOST && this.restart) this.restart()
    else this.listener.onFault(result.message)
  }

  private present(runner: Runner, painting: Painting, { time }: Frame): void {
    this.listener.onFrame(painting, takes(runner, 'time') ? time : undefined)
  }

  private frameFor(api: Api): Frame {
    const { time, pointer } = this
    const { clientWidth, clientHeight } = this.stage
    const finest =
      api === 'js'
        ? Math.min(1, Math.sqrt(MOST_PIXELS_IN_JS / (clientWidth * clientHeight)))
        : Math.min(devicePixelRatio, 2)
    const scale = finest / (this.isAnimated ? this.coarseness : 1)
    const pixels = (length: number): number => Math.max(1, Math.round(length * scale))
    return { width: pixels(clientWidth), height: pixels(clientHeight), time, pointer }
  }

  private keepPace(milliseconds: number): void {
    if (milliseconds > SLOW_FRAME) this.coarseness = Math.min(this.coarseness * 2, COARSEST)
    if (milliseconds < QUICK_FRAME) this.coarseness = Math.max(this.coarseness / 2, 1)
  }
}

const takes = ({ plan }: Runner, wanted: Quantity): boolean =>
  feedsIn(plan.resources).some(({ quantity }) => quantity === wanted)

const errorOf = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)))
