import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Page } from 'playwright-core'
import { withPage } from './chromium.js'

export interface EnginePage {
  page: Page
  /** Loads a file of `conformance/engines/page` with its engine. The page has its exports in `files`. */
  load(file: string): Promise<void>
  /** Loads it, and calls one of its exports. */
  call<Result>(file: string, name: string, ...args: unknown[]): Promise<Result>
  /** The errors and warnings that were logged since the last call of this. */
  complaints(): string[]
}

/** What the software renderer says of any page that reads its pixels. */
const HARMLESS = /GPU stall due to ReadPixels/

export function withEnginePage<Result>(use: (page: EnginePage) => Promise<Result>): Promise<Result> {
  return withPage('globalThis.files = {}', (page) => {
    const logged: string[] = []
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type()) && !HARMLESS.test(message.text())) logged.push(message.text())
    })
    const loaded = new Set<string>()
    const load = async (file: string): Promise<void> => {
      if (!loaded.has(file)) await page.addScriptTag({ content: await bundled(file) })
      loaded.add(file)
    }
    return use({
      page,
      load,
      async call(file, name, ...args) {
        await load(file)
        return page.evaluate(`files[${JSON.stringify(file)}].${name}(...${JSON.stringify(args)})`)
      },
      complaints: () => logged.splice(0),
    })
  })
}

async function bundled(file: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../conformance/engines/page/${file}.ts`, import.meta.url))],
    globalName: `files[${JSON.stringify(file)}]`,
    bundle: true,
    write: false,
    logLevel: 'error',
  })
  return outputFiles[0].text
}
