import polyshade from 'polyshade/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [polyshade()],
  build: { sourcemap: true },
})
