import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { preview } from 'vite'

export interface Site {
  url: string
  close(): Promise<void>
}

export const folderOf = (example: string): string =>
  fileURLToPath(new URL(`../../../examples/${example}`, import.meta.url))

/** Runs the example's own `build` script. */
export function buildExample(example: string): void {
  const cwd = folderOf(example)
  const PATH = join(cwd, 'node_modules/.bin') + delimiter + process.env.PATH
  const { scripts } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'))
  execSync(scripts.build, { cwd, env: { ...process.env, PATH, NODE_ENV: 'production' }, stdio: 'pipe' })
}

/** Builds the example for production, and serves its files as they are. */
export async function serveExample(example: string): Promise<Site> {
  buildExample(example)
  const root = folderOf(example)
  const server = await preview({
    root,
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    // Only Vite copies the page into its output.
    build: { outDir: existsSync(join(root, 'dist/index.html')) ? 'dist' : '.' },
    preview: { host: '127.0.0.1', port: 0 },
  })
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() }
}
