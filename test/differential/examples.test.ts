import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { linkFile } from '../../packages/files/src/link-file.js'
import { validate } from '../built.js'
import { openDawn } from './dawn.js'
import { mutants } from './mutate.js'

const isValid = (source) => validate(source).every(({ severity }) => severity !== 'error')

test("our verdict on one-token changes to the examples' shaders is Dawn's", async () => {
  const cwd = fileURLToPath(new URL('../../examples/', import.meta.url))
  const names = globSync('*/**/*.wgsl', { cwd, ignore: ['**/node_modules', '**/dist'] }).sort()
  const shaders = []
  for (const name of names) {
    const { source } = await linkFile(cwd + name, { root: cwd + name.split('/')[0] })
    // A piece that others include need not be valid alone.
    if (source && isValid(source.text)) shaders.push({ name, source: source.text })
  }
  const changed = [...mutants(shaders, 2000, 1)]
  const dawn = await openDawn()
  const disagreements = []
  for (const { id, source } of changed) {
    const found = await dawn.disagreement(source)
    if (found) disagreements.push(`${id}: ${found}`)
  }
  dawn.close()
  expect(disagreements).toEqual([])

  // Both verdicts must be well represented, or agreeing would prove little.
  const accepted = changed.filter(({ source }) => isValid(source))
  expect(accepted.length).toBeGreaterThan(100)
  expect(accepted.length).toBeLessThan(1900)
})
