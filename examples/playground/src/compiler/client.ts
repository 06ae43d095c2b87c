import { wrap } from 'comlink'
import type { Report, Request } from './report.js'
import type { Service } from './worker.js'

export interface Listener {
  onReport(report: Report, request: Request): void
  /** The compiler itself failed, which no shader should cause. */
  onFailure(message: string): void
}

const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' })

/** The compiler and the editor's queries, off the page's thread. */
export const compiler = wrap<Service>(worker)

/** Of requests that come while the compiler is busy, it answers only the last. */
export function startCompiler({ onReport, onFailure }: Listener): (request: Request) => void {
  worker.addEventListener('error', () => onFailure('The compiler could not be loaded.'))
  let latest: Request | undefined

  async function answer(request: Request): Promise<void> {
    try {
      const answered = await compiler.report(request)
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
