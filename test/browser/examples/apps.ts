import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createServer, preview } from 'vite'

export interface Site {
  url: string
  close(): Promise<void>
}

export const folderOf = (example: string): string =>
  fileURLToPath(new URL(`../../../examples/${example}`, import.meta.url))

const scriptOf = (folder: string, name: string): string =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).scripts[name]

function environmentOf(folder: string, NODE_ENV: string): NodeJS.ProcessEnv {
  // pnpm's launchers find their programs by relative paths, which a link would lead astray.
  const tools = [folder, folderOf('..')].map((each) => realpathSync(join(each, 'node_modules/.bin')))
  return { ...process.env, PATH: [...tools, process.env.PATH].join(delimiter), NODE_ENV, NO_COLOR: '1' }
}

/** Runs a script of the folder's own package.json. */
export function runScript(cwd: string, name: string): void {
  execSync(scriptOf(cwd, name), { cwd, env: environmentOf(cwd, 'production'), stdio: 'pipe', encoding: 'utf8' })
}

export const buildExample = (example: string): void => runScript(folderOf(example), 'build')

/** Runs the example's own `dev` script, and waits for the address that it prints. */
export async function developExample(example: string): Promise<Site> {
  const cwd = folderOf(example)
  const server = spawn(`exec ${scriptOf(cwd, 'dev')} 2>&1`, {
    cwd,
    env: environmentOf(cwd, 'development'),
    shell: true,
  })
  const exit = once(server, 'exit')
  let output = ''
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      output += chunk
      const address = /http:\/\/(?:localhost|127\.0\.0\.1):\d+\//.exec(output)
      if (address) resolve(address[0])
    })
    exit.then(() => reject(new Error(`the script ended: ${output}`)), reject)
  })
  return {
    url,
    async close() {
      server.kill()
      await exit
    },
  }
}

/** Lends a copy of the example, and a function that edits a file there. */
export async function withCopyOf(
  example: string,
  use: (root: string, edit: (file: string, from: string, to: string) => void) => unknown,
): Promise<void> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), `polyshade-${example}-`)))
  cpSync(folderOf(example), root, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist'].includes(basename(path)),
  })
  symlinkSync(join(folderOf(example), 'node_modules'), join(root, 'node_modules'))
  try {
    await use(root, (file, from, to) =>
      writeFileSync(join(root, file), readFileSync(join(root, file), 'utf8').replace(from, to)),
    )
  } finally {
    rmSync(root, { recursive: true })
  }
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

export async function withDevServer(root: string, use: (url: string) => unknown): Promise<void> {
  const server = await createServer({
    root,
    cacheDir: join(root, '.cache'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  })
  try {
    await server.listen()
    await use(server.resolvedUrls?.local[0] as string)
  } finally {
    await server.close()
  }
}
