export { faultInOptions } from './option-fault.js'
export { type OverrideValue, overrideName, overridesOf, parseOverrideValue } from './overrides.js'
export { packingCode } from './packing/code.js'
export { likelyExports } from './packing/packers.js'
