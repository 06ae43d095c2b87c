export { format } from './format/index.js'
export * from './internal.js'
export type { FormatOptions } from './schema/format-options.js'
