import type { Page } from 'playwright-core'
import { bundled, withKernelPage } from '../../browser/kernels/open-page.js'
import type { Answer, GlslWork, Work } from '../../browser/kernels/work.js'
import { debianVersion } from '../../oracles/installation.js'
import { rememberedAll } from '../../oracles/remembered.js'

const WORKS_PER_CALL = 50
/** A browser keeps every program that it has compiled, and a run that is stopped keeps the answers so far. */
const WORKS_PER_PAGE = 1000

type Api = 'webgl2' | 'webgpu'

/** The answers depend on the code that runs a work, the runtime's included. */
const judgeOf = (api: Api): unknown => [
  api,
  debianVersion('chromium'),
  bundled(api === 'webgl2' ? 'webgl.ts' : 'webgpu.ts'),
]

async function runIn(page: Page, api: Api, works: Work<unknown>[]): Promise<(Answer & { crashed?: true })[]> {
  const json = await page.evaluate((args) => kernelPage.runAll(...args), [api, JSON.stringify(works)] as const)
  return JSON.parse(json).map((answer: Answer) => ('error' in answer ? { ...answer, crashed: true } : answer))
}

async function inPages<Input, Result>(
  judge: unknown,
  inputs: Input[],
  run: (page: Page, batch: Input[]) => Promise<Result[]>,
): Promise<Result[]> {
  const ask = (open: Input[]): Promise<Result[]> =>
    withKernelPage(async (page) => {
      const asked: Result[] = []
      for (let at = 0; at < open.length; at += WORKS_PER_CALL)
        asked.push(...(await run(page, open.slice(at, at + WORKS_PER_CALL))))
      return asked
    })
  const results: Result[] = []
  for (let at = 0; at < inputs.length; at += WORKS_PER_PAGE)
    results.push(...(await rememberedAll(judge, inputs.slice(at, at + WORKS_PER_PAGE), ask)))
  return results
}

/** What each work leaves behind. */
export const answersOnWebGl2 = (works: GlslWork[]): Promise<Answer[]> =>
  inPages(judgeOf('webgl2'), works, (page, batch) => runIn(page, 'webgl2', batch))

/** The same on both APIs. One page runs both halves of a pair, and their answers are only kept together. */
export const answersOnBoth = (pairs: { webgl2: GlslWork; webgpu: Work }[]): Promise<Record<Api, Answer>[]> =>
  inPages([judgeOf('webgl2'), judgeOf('webgpu')], pairs, async (page, batch) => {
    const on = (api: Api) =>
      runIn(
        page,
        api,
        batch.map((pair) => pair[api]),
      )
    const [ours, theirs] = [await on('webgl2'), await on('webgpu')]
    return ours.map((webgl2, i) => ({ webgl2, webgpu: theirs[i], crashed: webgl2.crashed ?? theirs[i].crashed }))
  })
