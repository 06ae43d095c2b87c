import { join } from 'node:path'
import { createServer, type Plugin, type ServerOptions, type ViteDevServer } from 'vite'
import { createProject, removeProject } from '../test/bundlers/project.js'
import { shaderAt } from './edited-shader.js'

export async function loadPlugin(): Promise<Plugin> {
  const { default: polyshade }: { default: () => Plugin } = await import(
    new URL('../dist/vite.js', import.meta.url).href
  )
  return polyshade()
}

/** Runs Vite's dev server on a folder that holds `scene.wgsl`. */
export async function withDevServer<Result>(
  plugin: Plugin,
  options: ServerOptions,
  use: (server: ViteDevServer, file: string) => Promise<Result>,
): Promise<Result> {
  const root = createProject({ 'scene.wgsl': shaderAt(0) })
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [plugin],
    server: { middlewareMode: true, ws: false, ...options },
  })
  try {
    return await use(server, join(root, 'scene.wgsl'))
  } finally {
    await server.close()
    removeProject(root)
  }
}
