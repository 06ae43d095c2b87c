// The CPU time to import a translator and take some shaders to MSL. Node's own start is left out.
import { readFileSync } from 'node:fs'
import { loadNaga25 } from '../translators/naga-25.js'
import { loadPolyshade } from '../translators/polyshade.js'
import { consume, cpuTime } from '../turns.js'

const TRANSLATORS = {
  async polyshade(texts: readonly string[]): Promise<void> {
    const { compile } = await loadPolyshade()
    for (const text of texts) consume(compile(text, { target: 'msl' }).code)
  },
  async naga(texts: readonly string[]): Promise<void> {
    const { compileShader } = await loadNaga25()
    for (const text of texts) consume(compileShader(text, 'metal'))
  },
}

export interface Request {
  readonly translator: keyof typeof TRANSLATORS
  readonly texts: readonly string[]
}

const { translator, texts }: Request = JSON.parse(readFileSync(0, 'utf8'))
console.log(String(await cpuTime(() => TRANSLATORS[translator](texts))))
