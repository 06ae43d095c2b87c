import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const sourceOf = (name: string, entry = 'index'): string =>
  fileURLToPath(new URL(`packages/${name}/src/${entry}.ts`, import.meta.url))

const alias = {
  '@polyshade/compiler/wgsl': sourceOf('compiler', 'wgsl'),
  '@polyshade/compiler': sourceOf('compiler'),
  '@polyshade/runtime': sourceOf('runtime'),
}
const testTimeout = 60_000

/** These run again on each older version of Vite. The other files of that folder test no Vite. */
const VITE_TESTS = ['test/bundlers/!(caches|loader|package|rollup).test.ts', 'test/types/dts-option.test.ts']

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias },
        test: { name: 'all', include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'], testTimeout },
      },
      // The tests beside the passes keep no state, so they share one import of the compiler.
      { test: { name: 'passes', include: ['packages/compiler/src/**/*.test.ts'], isolate: false, testTimeout } },
      ...['vite-6', 'vite-7'].map((name) => ({
        resolve: { alias: { ...alias, vite: name } },
        test: { name, include: VITE_TESTS, testTimeout },
      })),
    ],
  },
})
