// The real dev servers, with their own clients and overlays, in Chromium.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RspackDevServer } from '@rspack/dev-server'
import type { Browser, Page as Tab } from 'playwright-core'
import vitePlugin from 'polyshade/vite'
import { createServer } from 'vite'
import WebpackDevServer from 'webpack-dev-server'
import { WEBPACKS } from '../drivers/webpack.js'
import { backdate } from '../project.js'
import { type OpenPage, orSilence, type Page, type Server, watchingAll } from './page.js'

export interface BrowserPage extends Page {
  tab: Tab
}

interface DevServer {
  start(root: string): Promise<{ port: number; stop(): Promise<void> }>
  script: string
  /** Runs in the page. */
  overlay(): string | undefined
}

const HOST = '127.0.0.1'
const portOf = (listening): number => listening.address().port

const DEV_SERVERS: Record<Server, DevServer> = {
  vite: {
    async start(root) {
      const plugins = [vitePlugin()]
      const server = await createServer({
        root,
        configFile: false,
        logLevel: 'silent',
        plugins,
        server: { host: HOST, port: 0 },
      })
      await server.listen()
      await watchingAll(server)
      return { port: portOf(server.httpServer), stop: () => server.close() }
    },
    script: '<script type="module" src="/app.js"></script>',
    overlay: () => document.querySelector('vite-error-overlay')?.shadowRoot?.querySelector('.window')?.textContent,
  },
  webpack: webpackServer('webpack', WebpackDevServer),
  rspack: webpackServer('rspack', RspackDevServer),
}

function webpackServer(name: keyof typeof WEBPACKS, Server): DevServer {
  const { bundler, plugin } = WEBPACKS[name]
  return {
    async start(root) {
      const compiler = bundler({
        context: root,
        mode: 'development',
        entry: './app.js',
        plugins: [plugin()],
        stats: 'none',
        infrastructureLogging: { level: 'none' },
      })
      const server = new Server({ host: HOST, port: 0, static: { directory: root, watch: false } }, compiler)
      await server.start()
      return { port: portOf(server.server), stop: () => server.stop() }
    },
    script: '<script defer src="/main.js"></script>',
    overlay: () =>
      document.querySelector<HTMLIFrameElement>('[id$=dev-server-client-overlay]')?.contentDocument?.body.innerText,
  }
}

export function browserPage(browser: Browser, server: Server): OpenPage<BrowserPage> {
  const { start, script, overlay } = DEV_SERVERS[server]
  return async (root, report) => {
    writeFileSync(join(root, 'index.html'), `<!doctype html><body>${script}</body>`)
    backdate(root)
    const { port, stop } = await start(root)
    const context = await browser.newContext()
    await context.exposeFunction('report', report)
    const tab = await context.newPage()
    await tab.goto(`http://${HOST}:${port}/`)
    return {
      tab,
      // A reload may cut the question short.
      overlay: () => tab.evaluate(overlay).then((text) => text ?? '', String),
      close: () => orSilence(context.close()).then(stop),
    }
  }
}
