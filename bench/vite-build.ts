// A production Vite build of 500 shaders, beside the same build with vite-plugin-glsl.
import { execFileSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createProject, removeProject } from '../test/bundlers/project.js'
import { medianOf, type Row, ratioOf } from './row.js'
import type { Sample } from './shaders.js'
import { takeTurns } from './turns.js'

const SHADERS = 500
const [SMALLEST, LARGEST] = [1_000, 5_000]
const ROUNDS = 9
const REPOSITORY = fileURLToPath(new URL('..', import.meta.url))

const SETUP = {
  'package.json': '{ "type": "module" }',
  'index.html': '<script type="module" src="/main.js"></script>',
  'ours.config.js': `import polyshade from 'polyshade/vite'\nexport default { plugins: [polyshade()] }`,
  'peer.config.js': `import glsl from 'vite-plugin-glsl'\nexport default { plugins: [glsl({ minify: true })] }`,
  'clock.cjs': `process.on('exit', () => require('node:fs').writeSync(1, JSON.stringify(process.cpuUsage())))`,
}

/** Gives each function and struct a name of its own, so that no two copies are alike even when minified. */
function copyOf(source: string, copy: number): string {
  const declared = new Set(Array.from(source.matchAll(/\b(?:fn|struct)\s+(\w+)/g), ([, name]) => name))
  return source.replace(/(?<![.@\w])\w+\b(?!\s*:)/g, (word) => (declared.has(word) ? `${word}_${copy}` : word))
}

function createApp(samples: readonly Sample[]): string {
  const names = Array.from({ length: SHADERS }, (_, i) => `shader${i}`)
  const shaders = names.map((name, i) => [`shaders/${name}.wgsl`, copyOf(samples[i % samples.length].text, i)])
  const imports = names.map((name) => `import ${name} from './shaders/${name}.wgsl'\n`).join('')
  const root = createProject({
    ...SETUP,
    ...Object.fromEntries(shaders),
    'main.js': `${imports}globalThis.shaders = [${names}]`,
  })
  const installed = { polyshade: REPOSITORY, 'vite-plugin-glsl': join(REPOSITORY, 'node_modules/vite-plugin-glsl') }
  mkdirSync(join(root, 'node_modules'))
  for (const [name, folder] of Object.entries(installed))
    symlinkSync(folder, join(root, 'node_modules', name), 'junction')
  return root
}

/** Runs `vite build` in a new process. Gives the milliseconds of CPU time on all its threads. */
function build(root: string, config: keyof typeof SETUP): number {
  const vite = join(dirname(createRequire(import.meta.url).resolve('vite/package.json')), 'bin/vite.js')
  const args = ['--require', './clock.cjs', vite, 'build', '--config', config, '--logLevel', 'error']
  const { user, system }: NodeJS.CpuUsage = JSON.parse(
    execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' }),
  )
  return (user + system) / 1000
}

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const fitting = samples.filter(({ text }) => text.length >= SMALLEST && text.length <= LARGEST)
  if (fitting.length === 0) return []
  const root = createApp(fitting)
  try {
    const sides = [() => build(root, 'ours.config.js'), () => build(root, 'peer.config.js')]
    // This fills the system's file cache.
    await takeTurns(1, sides)
    const [ours, peer] = await takeTurns(ROUNDS, sides)
    return [
      {
        measure: `A production Vite build of ${SHADERS} shaders of 1 to 5 KB, checked and minified`,
        beside: 'vite-plugin-glsl, minifying',
        figure: ratioOf(ours, peer),
        unit: 'x the time',
        target: { atMost: 2 },
        detail: `${medianOf(ours).toFixed(0)} and ${medianOf(peer).toFixed(0)} ms, each in a new process; renamed copies of ${fitting.length} shaders`,
      },
    ]
  } finally {
    removeProject(root)
  }
}
