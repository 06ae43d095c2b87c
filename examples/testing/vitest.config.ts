import polyshade from 'polyshade/vite'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [polyshade({ dts: '.gen' })],
})
