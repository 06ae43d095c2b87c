import { expose } from 'comlink'
import { report } from './build.js'

expose(report)
