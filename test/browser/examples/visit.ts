import type { Browser, Page } from 'playwright-core'

export type Api = 'webgpu' | 'webgl2'

export interface VisitOptions {
  viewport?: { width: number; height: number }
  /** Device pixels for each CSS pixel. */
  resolution?: number
  /** A script that runs before the page's own. */
  before?: string
}

/** Software rendering on a busy machine is slow. */
export const PATIENCE = 120_000

/** Lends the page, and fails if it logged an error or a warning, which is how both APIs report a wrong call. */
export async function visit<Result>(
  browser: Browser,
  url: string,
  { viewport = { width: 320, height: 180 }, resolution, before }: VisitOptions,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  // With reduced motion the scene starts paused, at time 0.
  const context = await browser.newContext({ viewport, deviceScaleFactor: resolution, reducedMotion: 'reduce' })
  context.setDefaultTimeout(PATIENCE)
  const page = await context.newPage()
  const complaint = new Promise<never>((_, reject) => {
    page.on('pageerror', reject)
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) reject(new Error(`the console says: ${message.text()}`))
    })
  })
  const run = async (): Promise<Result> => {
    if (before) await page.addInitScript(before)
    await page.goto(url)
    return use(page)
  }
  try {
    return await Promise.race([complaint, run()])
  } finally {
    await context.close()
  }
}

/** Waits for a canvas that fills the window, which the scene's does from its first frame, and has this API's context. */
export async function sceneDrawnWith(page: Page, api: Api): Promise<void> {
  await page.waitForFunction(
    (name) => {
      const canvas = document.querySelector('canvas')
      return canvas?.width === innerWidth && canvas.getContext(name) !== null
    },
    api,
    { polling: 50 },
  )
}
