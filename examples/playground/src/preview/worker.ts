import { expose } from 'comlink'
import { Painter } from './painter.js'

expose(Painter)
