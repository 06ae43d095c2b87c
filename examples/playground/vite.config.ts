import { defineConfig } from 'vite'

export default defineConfig({
  // The built folder works at any path of any static host.
  base: './',
  worker: { format: 'es' },
})
