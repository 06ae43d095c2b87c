import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

const fileOf = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier))

export default defineConfig({
  // The built folder works at any path of any static host.
  base: './',
  resolve: {
    // The editor's queries then share the page's copy of the compiler.
    alias: {
      '@polyshade/compiler/wgsl': fileOf('polyshade/compiler/wgsl'),
      '@polyshade/compiler': fileOf('polyshade/compiler'),
    },
  },
  // The dev server would otherwise find a worker's dependencies late, and reload the page.
  optimizeDeps: { entries: ['index.html', 'src/*/worker.ts'] },
  worker: { format: 'es' },
})
