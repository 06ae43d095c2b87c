import { wrap } from 'comlink'
import type { report } from './build.js'
import type { Report, Request } from './report.js'

export interface Listener {
  onReport(report: Report, request: Request): void
  /** The compiler itself failed, which no shader should cause. */
  onFailure(message: string): void
}

/** Runs the compiler off the page's thread. Of requests that come while it is busy, it answers only the last. */
export function startCompiler({ onReport, onFailure }: Listener): (request: Request) => void {
  const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })
  worker.addEventListener('error', () => onFailure('The compiler could not be loaded.'))
  const remote = wrap<typeof report>(worker)
  let latest: Request | undefined

  async function answer(request: Request): Promise<void> {
    try {
      const answered = await remote(request)
      if (latest === request) onReport(answered, request)
    } catch (thrown) {
      if (latest === request) onFailure(`The compiler failed: ${thrown}`)
    }
    if (latest === request) latest = undefined
    else if (latest) void answer(latest)
  }

  return (request) => {
    if (!latest) void answer(request)
    latest = request
  }
}
