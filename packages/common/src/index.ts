export { faultInOptions } from './option-fault.js'
export { type OverrideValue, overrideName, overridesOf, parseOverrideValue } from './overrides.js'
