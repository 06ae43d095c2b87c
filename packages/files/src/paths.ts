import { sep } from 'node:path'

export const SHADER_FILE = /\.w[ge]sl$/i

export const withSlashes = (path: string): string => path.replaceAll(sep, '/')
