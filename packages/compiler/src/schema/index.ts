// All that the plugin and the command know of targets and options. It is no export of the package: they bundle it, so
// it must lead to no pass, printer or checker.
export { toDiagnostic } from '../diagnostics/diagnostic.js'
export { SourceFile } from '../diagnostics/source-file.js'
export { WARNINGS } from '../diagnostics/warnings.js'
export { type ConstantValue, isConstantValue } from '../link/constant-value.js'
export { TARGETS } from '../targets/registry.js'
export { STAGES, type Stage } from '../targets/shared/description.js'
export { CHECK_TARGET, CHECK_TARGET_NAMES, languageOf } from './check-targets.js'
export {
  ALL_TARGET_NAMES,
  ALL_TARGETS,
  COMMON_OPTIONS,
  descriptionOf,
  TARGET,
  TARGET_NAMES,
  TARGET_OPTIONS,
  VARIANT,
} from './compile-options.js'
export { ENGINES, isEngine, languagesOfEngine } from './engines.js'
export { STYLE_OPTIONS } from './format-options.js'
export * from './option.js'
