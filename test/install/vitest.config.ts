import { defineConfig } from 'vitest/config'

// These reach the npm registry, so `pnpm test` leaves them out.
export default defineConfig({
  test: { include: ['test/install/*.check.ts'], testTimeout: 120_000, hookTimeout: 600_000 },
})
