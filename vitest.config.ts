import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const sourceOf = (name: string, entry = 'index'): string =>
  fileURLToPath(new URL(`packages/${name}/src/${entry}.ts`, import.meta.url))

export default defineConfig({
  resolve: {
    alias: {
      '@polyshade/compiler/wgsl': sourceOf('compiler', 'wgsl'),
      '@polyshade/compiler': sourceOf('compiler'),
      '@polyshade/runtime': sourceOf('runtime'),
    },
  },
  test: { include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'], testTimeout: 60_000 },
})
