// The specifications and suites live outside the repository, in ../shared.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { globSync } from 'tinyglobby'

const SHARED = process.env.POLYSHADE_SHARED ?? fileURLToPath(new URL('../../../shared', import.meta.url))

export const readShared = (path) => readFileSync(join(SHARED, path), 'utf8')

export const packs = await import(pathToFileURL(join(SHARED, 'conformance/check.mjs')).href)

const readPacks = new Map()

/** The rows are shared by all suites, which must not change them. */
export function readPack(name) {
  if (!readPacks.has(name)) readPacks.set(name, packs.readRows(join(SHARED, 'conformance', `${name}.jsonl.gz`)))
  return [...readPacks.get(name)]
}

export function realShaders() {
  const names = globSync('**/*.wgsl', { cwd: join(SHARED, 'real-shaders') }).sort()
  return names.map((name) => ({ id: name, name, source: readShared(`real-shaders/${name}`) }))
}
