import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Page } from 'playwright-core'
import { withPage } from './chromium.js'

declare global {
  const polyshadePage: typeof import('./page/index.js')
}

/** Lends a page that holds the built runtime, and both ways to draw a scene. */
export async function withDrawingPage<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('page/index.ts', import.meta.url))],
    globalName: 'polyshadePage',
    bundle: true,
    write: false,
  })
  return withPage(outputFiles[0].text, use)
}
