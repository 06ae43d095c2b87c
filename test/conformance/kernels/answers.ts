import { bundled, withKernelPage } from '../../browser/kernels/open-page.js'
import type { Answer, Work } from '../../browser/kernels/work.js'
import { debianVersion } from '../../oracles/installation.js'
import { rememberedAll } from '../../oracles/remembered.js'

const WORKS_PER_CALL = 50
/** A browser keeps every program that it has compiled, and a run that is stopped keeps the answers so far. */
const WORKS_PER_PAGE = 1000

/** What each work leaves behind on this API. The answers depend on the code that runs it, the runtime's included. */
export async function answersOf(api: 'webgl2' | 'webgpu', works: Work<unknown>[]): Promise<Answer[]> {
  const judge = [api, debianVersion('chromium'), bundled(api === 'webgl2' ? 'webgl.ts' : 'webgpu.ts')]
  const ask = (open: Work<unknown>[]): Promise<Answer[]> =>
    withKernelPage(async (page) => {
      const asked: Answer[] = []
      for (let at = 0; at < open.length; at += WORKS_PER_CALL) {
        const batch = JSON.stringify(open.slice(at, at + WORKS_PER_CALL))
        asked.push(...JSON.parse(await page.evaluate((args) => kernelPage.runAll(...args), [api, batch] as const)))
      }
      return asked.map((answer) => ('error' in answer ? { ...answer, crashed: true } : answer))
    })
  const answers: Answer[] = []
  for (let at = 0; at < works.length; at += WORKS_PER_PAGE)
    answers.push(...(await rememberedAll(judge, works.slice(at, at + WORKS_PER_PAGE), ask)))
  return answers
}
