import polyshade from 'polyshade/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [polyshade({ dts: '.gen' })],
  build: { chunkSizeWarningLimit: 1000 },
})
