import { basename } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { workspacePackages } from '../scripts/build-manifest.js'

// Turborepo passes over a package that lacks a task's script, and says nothing.
test.each(workspacePackages())('$manifest.name has a script for each of its tasks', ({ folder, manifest }) => {
  const hasTests = globSync('test/**/*.test.ts', { cwd: folder }).length > 0
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(['lint', 'typecheck']))
  expect(manifest.scripts.test).toBe(hasTests ? `vitest run --root ../.. packages/${basename(folder)}/` : undefined)
})
