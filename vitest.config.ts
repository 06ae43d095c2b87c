import { fileURLToPath } from 'node:url'
import { defaultExclude, defineConfig } from 'vitest/config'

const sourceOf = (name: string, entry = 'index'): string =>
  fileURLToPath(new URL(`packages/${name}/src/${entry}.ts`, import.meta.url))

const alias = {
  '@polyshade/compiler/wgsl': sourceOf('compiler', 'wgsl'),
  '@polyshade/compiler/internal': sourceOf('compiler', 'internal'),
  '@polyshade/compiler': sourceOf('compiler'),
  '@polyshade/runtime': sourceOf('runtime'),
}
const testTimeout = 180_000

/** These run again on each older version of Vite. The other files of that folder test nothing that differs there. */
const VITE_TESTS = ['test/bundlers/!(caches|loader|package|project-file|rollup).test.ts', 'test/types/dts-option.test.ts']

/** The compiler's tests keep no state, so they share one import of it. */
const COMPILER_TESTS = 'packages/compiler/{src,test}/**/!(whole-files).test.ts'

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      { resolve: { alias }, test: { name: 'root', include: ['test/**/*.test.ts'], testTimeout } },
      {
        resolve: { alias },
        test: {
          name: 'packages',
          include: ['packages/*/test/**/*.test.ts'],
          exclude: [...defaultExclude, COMPILER_TESTS],
          testTimeout,
        },
      },
      { resolve: { alias }, test: { name: 'compiler', include: [COMPILER_TESTS], isolate: false, testTimeout } },
      ...['vite-6', 'vite-7'].map((name) => ({
        resolve: { alias: { ...alias, vite: name } },
        test: { name, include: VITE_TESTS, testTimeout },
      })),
    ],
  },
})
