import { expecting, isConstantValue, type Option, recordOf } from './schema.js'

export const CONSTANTS: Option = recordOf(
  expecting(
    'a finite number, true, false or a string of WGSL',
    (value) => value === undefined || isConstantValue(value),
  ),
)

const NAME = /^[_\p{XID_Start}]\p{XID_Continue}*$/u

/** In a query or a flag, a value is WGSL as it stands, so `2` is an integer and `2.0` a float. */
export const isConstant = (name: string, text: string): boolean => NAME.test(name) && text.trim() !== ''

/**
 * For a query. Vite's dev server decodes a request, and so takes `%20` and a space for two modules: what is safe stays
 * as it is. webpack would take a `!` for a loader.
 */
export const encodeConstant = (text: string): string =>
  text.replace(/[^ ,<>[\]^]+/g, encodeURIComponent).replaceAll('!', '%21')
