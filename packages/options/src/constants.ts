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

/** For a query. webpack would take a `!` for a loader. */
export const encodeConstant = (text: string): string =>
  encodeURIComponent(text).replaceAll('!', '%21').replaceAll('%2C', ',')
