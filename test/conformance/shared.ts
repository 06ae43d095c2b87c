// The specifications, suites and oracles live outside the repository, in ../shared.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { globSync } from 'tinyglobby'

export const SHARED = process.env.POLYSHADE_SHARED ?? fileURLToPath(new URL('../../../shared', import.meta.url))

export const importShared = (path) => import(pathToFileURL(join(SHARED, path)).href)
export const readShared = (path) => readFileSync(join(SHARED, path), 'utf8')

export const packs = await importShared('conformance/check.mjs')
export const oracles = await importShared('oracles/runner.mjs')

export const readPack = (name) => packs.readRows(join(SHARED, 'conformance', `${name}.jsonl.gz`))

export function realShaders() {
  const names = globSync('**/*.wgsl', { cwd: join(SHARED, 'real-shaders') }).sort()
  return names.map((name) => ({ id: name, name, source: readShared(`real-shaders/${name}`) }))
}
