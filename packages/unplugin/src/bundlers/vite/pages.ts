import type { DevEnvironment, HotPayload, ViteDevServer } from 'vite'
import type { HotApi } from '../../module/hot-updates.js'

const RUNNING = 'polyshade:running'

export interface Page {
  send(payload: HotPayload): void
}

/**
 * Vite decides from a module's text whether it accepts its edits, but a shader does only while it has a listener.
 * `invalidate` alone would pass over an importer that accepts the shader by name, and rerun an importer once for each
 * variant. So each page tells the server, and `invalidate` is left for a page that lacks what another page has.
 * It tells it again when an update has cleared an error, which may still stand.
 */
export function viteHotApi(id: string): HotApi {
  return {
    handle: 'import.meta.hot',
    setup: `  import.meta.hot.data.state = state;
  const announce = () => import.meta.hot.send("${RUNNING}", { id: ${JSON.stringify(id)}, listens: listeners.size > 0 });
  let sawError = false;
  import.meta.hot.on("vite:error", () => { sawError = true; });
  import.meta.hot.on("vite:afterUpdate", () => { if (sawError) announce(); sawError = false; });
  if (last) last.endedUnheard = listeners.size === 0;
  import.meta.hot.accept(() => { if (state.endedUnheard) import.meta.hot.invalidate(); });`,
  }
}

/** The pages of one environment, and what they have said of their shaders. */
export class Pages {
  /** For each page, the shaders that it runs, and whether each has a listener. */
  private readonly shaders = new Map<Page, Map<string, boolean>>()
  private readonly hot: DevEnvironment['hot']
  /** Nothing for an environment that does not run in a browser. */
  private readonly socket: ViteDevServer['ws'] | undefined

  constructor({ name, hot }: DevEnvironment, server: ViteDevServer, onReport: (id: string, page: Page) => void) {
    this.hot = hot
    this.socket = name === 'client' ? server.ws : undefined
    hot.on(RUNNING, (report: { id: string; listens: boolean } | undefined, page) => {
      if (!report) return
      this.shaders.set(page, (this.shaders.get(page) ?? new Map()).set(report.id, report.listens))
      onReport(report.id, page)
    })
    hot.on('vite:client:disconnect', (_, page) => this.shaders.delete(page))
  }

  /** Sends a message, if there is one, to each browser's page as it connects. */
  greet(messageOf: () => HotPayload | undefined): void {
    this.socket?.on('connection', (connection) => {
      const message = messageOf()
      if (message) connection.send(JSON.stringify(message))
    })
  }

  /** For each page that runs this shader, whether it has a listener. */
  reportsOn(id: string | null): boolean[] {
    this.forgetClosed()
    return [...this.shaders.values()].flatMap((shaders) => shaders.get(id as string) ?? [])
  }

  runs(page: Page, id: string | null): boolean {
    return this.shaders.get(page)?.has(id as string) ?? false
  }

  /** The browser's pages that do not run this shader. */
  without(id: string | null): Page[] {
    return [...(this.socket?.clients ?? [])].filter((page) => !this.runs(page, id))
  }

  /** A module runner takes only custom events by itself, so it is told along with the others. */
  send(page: Page, payload: HotPayload): void {
    if (this.socket) page.send(payload)
    else this.hot.send(payload)
  }

  /** Vite 6 does not say when a page has gone. */
  private forgetClosed(): void {
    const open: ReadonlySet<Page> | undefined = this.socket?.clients
    for (const page of this.shaders.keys()) if (open?.has(page) === false) this.shaders.delete(page)
  }
}
