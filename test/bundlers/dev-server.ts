// Vite's dev server on a project, and a client for it.
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import polyshade from 'polyshade/vite'
import { createServer } from 'vite'
import { onTestFinished, vi } from 'vitest'
import { createProject, removeProject } from './project.js'

// Node 20 has no client of its own.
const { WebSocket } = createRequire(createRequire(import.meta.url).resolve('webpack-dev-server'))('ws')

export const PAGE = { 'index.html': '<script type="module" src="/app.js"></script>' }

export async function serve(files, options?, config = {}) {
  const root = createProject({ ...PAGE, ...files })
  onTestFinished(() => removeProject(root))
  return serveFolder(root, options, config)
}

export async function serveFolder(root, options, config = {}) {
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [polyshade(options)],
    ...config,
    server: { host: '127.0.0.1', port: 0, ...config.server },
  })
  await server.listen()
  onTestFinished(() => server.close())
  const sent = vi.spyOn(server.environments.client.hot, 'send')
  const get = (url) => fetch(new URL(url, server.resolvedUrls.local[0]))

  // Follows imports as a browser does, and inlines each as a data URL.
  async function inline(url) {
    if (url === '/@vite/client') return 'data:text/javascript,export const createHotContext = () => undefined'
    const response = await get(url)
    if (!response.ok) throw new Error(`${url} gave ${response.status}`)
    let code = await response.text()
    for (const [, specifier] of code.matchAll(/from "(\/[^"]+)"/g))
      code = code.replace(`"${specifier}"`, `"${await inline(specifier)}"`)
    return `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  }

  return {
    root,
    server,
    get,
    run: async () => ({ ...(await import(await inline('/app.js'))) }),
    messages: (type) => sent.mock.calls.map(([message]) => message).filter((message) => message.type === type),
    /** Connects as a page that runs this shader does. */
    async announce(name) {
      const address = server.resolvedUrls.local[0].replace('http', 'ws')
      const socket = new WebSocket(`${address}?token=${server.config.webSocketToken}`, 'vite-hmr')
      onTestFinished(() => socket.close())
      const heard = new Promise((resolve) => server.ws.on('polyshade:running', resolve))
      await once(socket, 'open')
      socket.send(
        JSON.stringify({ type: 'custom', event: 'polyshade:running', data: { id: join(root, name), listens: true } }),
      )
      await heard
    },
  }
}
