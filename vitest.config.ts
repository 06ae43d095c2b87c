import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'

const ROOT = fileURLToPath(new URL('.', import.meta.url))

const sourceOf = (name: string, entry = 'index'): string => join(ROOT, `packages/${name}/src/${entry}.ts`)

const alias = {
  '@polyshade/compiler/wgsl': sourceOf('compiler', 'wgsl'),
  '@polyshade/compiler/internal': sourceOf('compiler', 'internal'),
  '@polyshade/compiler': sourceOf('compiler'),
  '@polyshade/runtime': sourceOf('runtime'),
}
const testTimeout = 180_000

/** These run again on each older version of Vite. The other files of that folder test nothing that differs there. */
const VITE_TESTS = [
  'test/bundlers/!(caches|loader|package|project-file|rollup).test.ts',
  'test/types/dts-option.test.ts',
]

/** A test that replaces a module or a global needs a process of its own. All others share their imports. */
const replacesSomething = (file: string): boolean =>
  /\bvi\.(mock|doMock|spyOn|stubGlobal)\(/.test(readFileSync(join(ROOT, file), 'utf8'))

/** Node runs the built compiler faster than Vitest does. The built plugin must see each project's `vite`. */
const server = { deps: { external: [/\/dist\/compiler[^/]*\.js$/] } }

function projectsOf(name: string, patterns: string[], moreAliases = {}): TestProjectInlineConfiguration[] {
  const isolated = globSync(patterns, { cwd: ROOT }).filter(replacesSomething)
  const resolve = { alias: { ...alias, ...moreAliases } }
  const exclude = [...defaultExclude, ...isolated]
  return [
    { resolve, test: { name, include: patterns, exclude, isolate: false, server, testTimeout } },
    { resolve, test: { name: `${name}-isolated`, include: isolated, server, testTimeout } },
  ]
}

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      ...projectsOf('root', ['test/**/*.test.ts']),
      ...projectsOf('packages', ['packages/*/{src,test}/**/*.test.ts']),
      ...projectsOf('vite-6', VITE_TESTS, { vite: 'vite-6' }),
      ...projectsOf('vite-7', VITE_TESTS, { vite: 'vite-7' }),
    ],
  },
})
