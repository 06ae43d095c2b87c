import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'
import { ROOT, readManifest, workspacePackages } from '../scripts/build-manifest.js'

// Turborepo passes over a package that lacks a task's script, and says nothing.
test.each(workspacePackages())('$manifest.name has a script for each of its tasks', ({ folder, manifest }) => {
  const hasTests = globSync('test/**/*.test.ts', { cwd: folder }).length > 0
  expect(Object.keys(manifest.scripts)).toEqual(expect.arrayContaining(['lint', 'typecheck']))
  expect(manifest.scripts.test).toBe(hasTests ? `vitest run --root ../.. packages/${basename(folder)}/` : undefined)
})

// docs/architecture.md has the command that rewrites it.
test("package-lock.json pins the root's dependencies, for an install from git", () => {
  const locked = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')).packages['']
  const { dependencies, devDependencies } = readManifest(ROOT)
  expect([locked.dependencies, locked.devDependencies]).toEqual([dependencies, devDependencies])
})
