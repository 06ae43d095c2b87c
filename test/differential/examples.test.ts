import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { validate } from '../../packages/compiler/src/index.js'
import { openDawn } from './dawn.js'
import { mutants } from './mutate.js'

test("our verdict on one-token changes to the examples' shaders is Dawn's", async () => {
  const cwd = fileURLToPath(new URL('../../examples/', import.meta.url))
  const names = globSync('*/**/*.wgsl', { cwd, ignore: ['**/node_modules', '**/dist'] }).sort()
  const changed = [
    ...mutants(
      names.map((name) => ({ name, source: readFileSync(cwd + name, 'utf8') })),
      2000,
      1,
    ),
  ]
  const dawn = await openDawn()
  const disagreements = []
  for (const { id, source } of changed) {
    const found = await dawn.disagreement(source)
    if (found) disagreements.push(`${id}: ${found}`)
  }
  dawn.close()
  expect(disagreements).toEqual([])

  // Both verdicts must be well represented, or agreeing would prove little.
  const accepted = changed.filter(({ source }) => validate(source).every(({ severity }) => severity !== 'error'))
  expect(accepted.length).toBeGreaterThan(100)
  expect(accepted.length).toBeLessThan(1900)
})
