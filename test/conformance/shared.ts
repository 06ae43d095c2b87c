// The specifications, suites and oracles live outside the repository, in ../shared.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

export const SHARED = process.env.POLYSHADE_SHARED ?? fileURLToPath(new URL('../../../shared', import.meta.url))

export const importShared = (path) => import(pathToFileURL(join(SHARED, path)).href)
export const readShared = (path) => readFileSync(join(SHARED, path), 'utf8')

export const packs = await importShared('conformance/check.mjs')
export const oracles = await importShared('oracles/runner.mjs')

export const readPack = (name) => packs.readRows(join(SHARED, 'conformance', `${name}.jsonl.gz`))
