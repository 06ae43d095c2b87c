import { expose } from 'comlink'
import { report } from './build.js'
import { queries } from './queries.js'

const service = { report, ...queries }

export type Service = typeof service

expose(service)
