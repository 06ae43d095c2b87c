import { expose, proxy } from 'comlink'
import { Painter } from './painter.js'

const load = async (...asked: Parameters<typeof Painter.load>) => proxy(await Painter.load(...asked))

export type Load = typeof load

expose(load)
