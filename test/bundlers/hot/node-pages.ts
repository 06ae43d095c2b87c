// Each bundler's own hot-update runtime, run in Node, so that the scenarios need no browser.
import { mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { promisify } from 'node:util'
import vitePlugin from 'polyshade/vite'
import { createServer, createServerModuleRunner, type HotPayload } from 'vite'
import type webpack from 'webpack'
import { WEBPACKS } from '../drivers/webpack.js'
import { backdate } from '../project.js'
import { type OpenPage, type Page, type Server, watchingAll } from './page.js'

const describe = ({ loc, message }): string => (loc ? `${loc.file}:${loc.line}:${loc.column}` : message)

/** The servers' pages run side by side, so each has globals of its own. Gives their definitions, for the bundler. */
function share(server: Server, globals: object): Record<string, string> {
  Object.assign(globalThis, { [`${server}Page`]: globals })
  return Object.fromEntries(Object.keys(globals).map((name) => [name, `${server}Page.${name}`]))
}

export const NODE_PAGES: Record<Server, OpenPage<Page>> = {
  async vite(root, report) {
    const server = await createServer({
      root,
      configFile: false,
      logLevel: 'silent',
      define: share('vite', { report }),
      plugins: [vitePlugin()],
      server: { middlewareMode: true, ws: false },
    })
    await watchingAll(server)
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

  webpack: webpackPage('webpack'),
  rspack: webpackPage('rspack'),
}

function webpackPage(server: keyof typeof WEBPACKS): OpenPage<Page> {
  const { bundler, plugin } = WEBPACKS[server]
  return async (root, report) => {
    const client: { hot?: webpack.Hot } = {}
    writeFileSync(join(root, 'client.js'), 'client.hot = import.meta.webpackHot')
    mkdirSync(join(root, 'out'))
    backdate(root)
    const require = createRequire(join(root, 'out/'))
    const reload = (): void => {
      for (const file of Object.keys(require.cache)) if (file.startsWith(root)) delete require.cache[file]
      require('./main.js')
    }

    // What the dev server's client does: it applies every update since its last, or reloads if it cannot.
    async function update(): Promise<void> {
      if (!client.hot) return reload()
      try {
        while (await client.hot.check(true));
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
      plugins: [
        plugin(),
        new bundler.HotModuleReplacementPlugin(),
        new bundler.DefinePlugin(share(server, { report, client })),
      ],
    }).watch({ aggregateTimeout: 20, ignored: join(root, 'out') }, (error, stats) => {
      overlay = error?.message ?? (stats?.hasErrors() ? stats.toString('errors-only') : '')
      if (!overlay) update().catch((thrown) => report(`crash: ${thrown}`))
    })
    return { overlay: async () => overlay, close: promisify(watching.close.bind(watching)) }
  }
}
