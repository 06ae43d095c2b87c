// The page's end of a painter.
import { type Remote, releaseProxy, wrap } from 'comlink'
import type { Frame, Painter, Painting } from './painter.js'
import type { PreviewPlan } from './plan.js'
import type { Api } from './programs.js'
import type { Load } from './worker.js'

/** In seconds, for one frame in JavaScript. */
const TIME_LIMIT = 10

const STOPPED = 'The preview was stopped.'

/** A worker that is given one job at a time. Its jobs fail when it ends. */
class Thread {
  private readonly worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })
  readonly load = wrap<Load>(this.worker)
  private queue: Promise<unknown> = Promise.resolve()
  private interrupt: ((fault: Error) => void) | undefined
  private fault: Error | undefined

  constructor() {
    this.worker.addEventListener('error', () => this.end('The preview could not be loaded.'))
  }

  run<Answer>(job: () => Promise<Answer>): Promise<Answer> {
    const start = (): Promise<Answer> =>
      new Promise((resolve, reject) => {
        this.interrupt = reject
        if (this.fault) reject(this.fault)
        else job().then(resolve, reject)
      })
    const answer = this.queue.then(start, start)
    this.queue = answer
    return answer
  }

  end(why: string): void {
    this.fault ??= new Error(why)
    this.worker.terminate()
    this.interrupt?.(this.fault)
  }
}

/** WebGPU and WebGL2 keep their devices in it. */
const gpuThread = new Thread()

/** One plan on one API. JavaScript gets a worker to itself, so that it can be stopped in the middle of a loop. */
export class Runner {
  private readonly thread: Thread
  private painter: Remote<Painter> | undefined
  private isStopped = false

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
      return await thread.run(async () => {
        // A later edit may have come while this one waited for its turn.
        if (this.isStopped) throw new Error(STOPPED)
        this.painter ??= await thread.load(plan, api, frame)
        return this.painter.paint(frame)
      })
    } finally {
      clearTimeout(timer)
    }
  }

  stop(): void {
    this.isStopped = true
    if (this.api === 'js') this.thread.end(STOPPED)
    // A worker that has ended has nothing to free.
    else this.thread.run(() => this.free()).catch(() => {})
  }

  private async free(): Promise<void> {
    await this.painter?.dispose()
    this.painter?.[releaseProxy]()
  }
}
