// Builds an app as it would ship: minified ES modules, with a chunk for each dynamic import.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Options } from 'polyshade/vite'
import { onTestFinished } from 'vitest'
import type { Setup } from './drivers/driver.js'
import { type Bundler, build } from './harness.js'
import { createProject, type Files, removeProject } from './project.js'

export interface Shipped {
  exports: Record<string, unknown>
  /** The text of the entry, and that of each other chunk. */
  entry: string
  chunks: string[]
}

export async function ship(
  bundler: Bundler,
  files: Files,
  options?: Options,
  shipTo: Setup['shipTo'] = 'browser',
): Promise<Shipped> {
  const root = createProject({ 'package.json': '{ "type": "module" }', ...files })
  onTestFinished(() => removeProject(root))
  await build(bundler, root, options, { shipTo, minify: true, sourceMap: false })
  const out = join(root, 'out')
  const read = (name: string): string => readFileSync(join(out, name), 'utf8')
  const others = readdirSync(out, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.js') && name !== 'app.js',
  )
  return {
    exports: { ...(await import(pathToFileURL(join(out, 'app.js')).href)) },
    entry: read('app.js'),
    chunks: others.map(read),
  }
}
