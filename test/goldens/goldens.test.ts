import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { disassemble } from '../../packages/language/src/spirv/disassemble.js'
import { FOLDER, outputsOf, VARIANTS } from './outputs.js'

const outputs = Object.keys(VARIANTS).flatMap(outputsOf)

test.for(outputs.map(({ path, code }) => [path, code]))('%s', async ([path, code], { expect }) => {
  const file = join(FOLDER, path)
  // Outside CI, vitest would write a missing file and pass.
  const isUpdating = expect.getState().snapshotState.snapshotUpdateState === 'all'
  expect(isUpdating || existsSync(file), 'the golden is missing: run with -u to write it').toBe(true)
  await expect(typeof code === 'string' ? code : disassemble(code).text).toMatchFileSnapshot(file)
})

test('no golden is stale', () => {
  const current = new Set(outputs.map(({ path }) => path))
  const stale = globSync('*/**', { cwd: FOLDER, ignore: 'shaders' }).filter((path) => !current.has(path))
  expect(stale, 'no shader gives these any more: delete them, if that is meant').toEqual([])
})
