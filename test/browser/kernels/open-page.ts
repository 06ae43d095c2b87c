import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'
import type { Page } from 'playwright-core'
import { withPage } from '../chromium.js'

declare global {
  const kernelPage: typeof import('./page.js')
}

/** A file of this folder, with all that it imports. */
export const bundled = (file: string): string =>
  buildSync({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    globalName: 'kernelPage',
    bundle: true,
    write: false,
  }).outputFiles[0].text

export const withKernelPage = <Result>(use: (page: Page) => Promise<Result>): Promise<Result> =>
  withPage(bundled('page.ts'), use)
