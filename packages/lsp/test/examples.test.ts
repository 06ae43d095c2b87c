import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { afterAll, beforeAll, expect, test } from 'vitest'
import * as compiler from '../../../test/built.js'
import { startClient } from './client.js'
import { faultOfCuts, faultOfDiagnostics, faultOfRenames, mangledBy } from './properties.js'

const EXAMPLES = fileURLToPath(new URL('../../../examples', import.meta.url))
const SHADERS = globSync('*/src/**/*.{wgsl,wesl}', { cwd: EXAMPLES }).sort()
/** One that imports, and one that includes. */
const LINKED = ['scene/src/shaders/sea.wgsl', 'compute/src/shaders/simulate.wgsl']

const read = (name) => readFileSync(join(EXAMPLES, name), 'utf8')

let client
beforeAll(async () => {
  client = startClient(EXAMPLES)
  await client.initialize({ textDocument: { diagnostic: {} } })
})
afterAll(() => client.child.kill())

test('no example has a false error', async () => {
  expect(SHADERS).toEqual(expect.arrayContaining(LINKED))
  for (const name of SHADERS) expect(await faultOfDiagnostics(client, name, read(name)), name).toBeUndefined()
})

test.each(LINKED)('every request is answered in %s, cut at random', async (name) => {
  expect(await faultOfCuts(client, name, read(name), { seed: 20, cuts: 2, cursors: 2 })).toBeUndefined()
})

test.each(LINKED)('renaming in %s leaves the mangled WGSL the same', async (name) => {
  const mangled = mangledBy(compiler, client.uriOf(name))
  expect(await faultOfRenames(client, name, read(name), { seed: 20, count: 3, mangled })).toBeUndefined()
})
