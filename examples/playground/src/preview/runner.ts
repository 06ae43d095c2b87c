// The page's end of a painter.
import { type Remote, releaseProxy, wrap } from 'comlink'
import type { Frame, Painter, Painting } from './painter.js'
import type { PreviewPlan } from './plan.js'
import type { Api } from './programs.js'
import type { Load } from './worker.js'

/** In seconds, for one frame in JavaScript. */
const TIME_LIMIT = 10

/** A worker whose calls fail when it ends. */
class Thread {
  private readonly worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })
  readonly load = wrap<Load>(this.worker)
  private readonly waiting = new Set<(fault: Error) => void>()
  private fault: Error | undefined

  constructor() {
    this.worker.addEventListener('error', () => this.end('The preview could not be loaded.'))
  }

  wait<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.fault) return reject(this.fault)
      this.waiting.add(reject)
      answer.then(resolve, reject).finally(() => this.waiting.delete(reject))
    })
  }

  end(why: string): void {
    this.fault = new Error(why)
    this.worker.terminate()
    for (const reject of this.waiting) reject(this.fault)
  }
}

/** WebGPU and WebGL2 keep their devices in it. */
const gpuThread = new Thread()

/** One plan on one API. JavaScript gets a worker to itself, so that it can be stopped in the middle of a loop. */
export class Runner {
  private readonly thread: Thread
  private painter: Promise<Remote<Painter>> | undefined

  constructor(
    readonly plan: PreviewPlan,
    readonly api: Api,
  ) {
    this.thread = api === 'js' ? new Thread() : gpuThread
  }

  /** The first call loads the plan. */
  async paint(frame: Frame): Promise<Painting> {
    const { thread, plan, api } = this
    const overdue = (): void => thread.end(`A frame was stopped after ${TIME_LIMIT} seconds. A loop may never end.`)
    const timer = api === 'js' ? setTimeout(overdue, 1000 * TIME_LIMIT) : undefined
    try {
      this.painter ??= thread.load(plan, api, frame)
      return await thread.wait(this.painter.then((painter) => painter.paint(frame)))
    } finally {
      clearTimeout(timer)
    }
  }

  stop(): void {
    if (this.api === 'js') this.thread.end('The preview was stopped.')
    // One that failed to load has nothing to free.
    else this.painter?.then((painter) => painter.dispose().then(() => painter[releaseProxy]())).catch(() => {})
  }
}
