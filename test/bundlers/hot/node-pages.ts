// Each bundler's own hot-update runtime, run in Node, so that the scenarios need no browser.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { promisify } from 'node:util'
import vitePlugin from 'polyshade/vite'
import { createServer, createServerModuleRunner, type HotPayload } from 'vite'
import type webpack from 'webpack'
import { WEBPACKS } from '../drivers/webpack.js'
import type { OpenPage, Page, Server } from './page.js'

const describe = ({ loc }): string => `${loc.file}:${loc.line}:${loc.column}`

export const NODE_PAGES: Record<Server, OpenPage<Page>> = {
  async vite(root, report) {
    Object.assign(globalThis, { report })
    const server = await createServer({
      root,
      configFile: false,
      logLevel: 'silent',
      plugins: [vitePlugin()],
      server: { middlewareMode: true, ws: false },
    })
    const { ssr } = server.environments
    let overlay = ''
    ssr.hot.api.outsideEmitter.on('send', (payload: HotPayload) => {
      if (payload.type !== 'custom') overlay = payload.type === 'error' ? describe(payload.err) : ''
    })
    const runner = createServerModuleRunner(ssr, { hmr: { logger: false }, sourcemapInterceptor: false })
    await runner.import('/app.js').catch((error) => {
      overlay = describe(error)
    })
    return { overlay: async () => overlay, close: () => runner.close().then(() => server.close()) }
  },

  webpack: webpackPage(WEBPACKS.webpack),
  rspack: webpackPage(WEBPACKS.rspack),
}

function webpackPage({ bundler, plugin }: typeof WEBPACKS.webpack): OpenPage<Page> {
  return async (root, report) => {
    const globals = Object.assign(globalThis, { report, hot: undefined as webpack.Hot | undefined })
    writeFileSync(join(root, 'client.js'), 'globalThis.hot = import.meta.webpackHot')
    const require = createRequire(join(root, 'out/'))
    const reload = (): void => {
      for (const file of Object.keys(require.cache)) if (file.startsWith(root)) delete require.cache[file]
      require('./main.js')
    }

    // What the dev server's client does: it applies every update since its last, or reloads if it cannot.
    async function update(): Promise<void> {
      if (!globals.hot) return reload()
      try {
        while (await globals.hot.check(true));
      } catch {
        reload()
      }
    }

    let overlay = ''
    const watching = bundler({
      context: root,
      mode: 'development',
      target: 'node',
      entry: ['./client.js', './app.js'],
      output: { path: join(root, 'out') },
      plugins: [plugin(), new bundler.HotModuleReplacementPlugin()],
    }).watch({ aggregateTimeout: 20, ignored: join(root, 'out') }, (error, stats) => {
      overlay = error?.message ?? (stats?.hasErrors() ? stats.toString('errors-only') : '')
      if (!overlay) update().catch((thrown) => report(`crash: ${thrown}`))
    })
    return { overlay: async () => overlay, close: promisify(watching.close.bind(watching)) }
  }
}
