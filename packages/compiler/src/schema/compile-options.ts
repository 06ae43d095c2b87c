// The options of `compile`. The plugin, the query and the command take theirs from here.
import { WARNINGS, type WarningOptions } from '../diagnostics/warnings.js'
import type { CompileOptions } from '../options.js'
import type { AnyTarget, Target } from '../targets/interface.js'
import { LATER_TARGETS, TARGETS } from '../targets/registry.js'
import type { AnyDescription } from '../targets/shared/description.js'
import type { NamingPolicy } from '../targets/shared/namer.js'
import {
  choice,
  expecting,
  firstFault,
  group,
  inWords,
  listOf,
  type Option,
  objectWith,
  recordOf,
  type Schema,
  toggle,
  toggleOrList,
} from './option.js'

/** Those of the first release, whose names every set of variants exports. */
export const TARGET_NAMES: readonly Target[] = TARGETS.map(({ name }) => name)

/** All that `compile` takes. */
export const ALL_TARGETS: readonly AnyDescription[] = [...TARGETS, ...LATER_TARGETS]

export const ALL_TARGET_NAMES: readonly AnyTarget[] = ALL_TARGETS.map(({ name }) => name)

export const TARGET = choice(ALL_TARGET_NAMES)

/** A member of a set. */
export const VARIANT: Option = {
  faultIn: (value, path) =>
    value === 'webgl2'
      ? "a set's glsl is for WebGL2 already; list 'glsl' in place of 'webgl2'"
      : TARGET.faultIn(value, path),
}

/** A wrong option is the caller's fault and not the shader's, so it is a `TypeError`. */
function refuse(fault: string | undefined): void {
  if (fault) throw new TypeError(fault)
}

export function descriptionOf(target: AnyTarget): AnyDescription {
  const description = ALL_TARGETS.find(({ name }) => name === target)
  if (!description) throw new TypeError(TARGET.faultIn(target ?? '', 'target'))
  return description
}

/** Each target's own options, under its name. */
export const TARGET_OPTIONS: Schema = Object.fromEntries(
  ALL_TARGETS.flatMap(({ name, options }) => (options ? [[name, group(options)]] : [])),
)

const POLICIES: readonly NamingPolicy[] = ['readable', 'mangled', 'minified']
const TOGGLE = toggle()
const KEEP_OVERRIDES = { name: 'keep-overrides', mayStandAlone: true }

const faultInCode = (code: string): string | undefined =>
  Object.hasOwn(WARNINGS, code)
    ? undefined
    : `unknown warning '${code}'; expected one of: ${Object.keys(WARNINGS).join(', ')}`

/** The options that hold for every target, and that a host may give for many shaders at once. */
export const COMMON_OPTIONS = {
  sourceMap: toggle({ flags: [{ name: 'source-map', help: 'write a .map file beside each output' }] }),
  overrides: recordOf(
    expecting('a number, true or false', (value) => typeof value === 'boolean' || Number.isFinite(value)),
  ),
  keepOverrides: toggleOrList('names', (name) => typeof name === 'string', {
    flags: [{ ...KEEP_OVERRIDES, value: '<names>', help: 'leave all overrides, or these, for the host to set' }],
    queries: [{ ...KEEP_OVERRIDES, value: 'NAME,NAME' }],
  }),
  minify: expecting("true, false or 'safe'", (value) => typeof value === 'boolean' || value === 'safe', {
    flags: [
      { name: 'minify', help: 'shrink the output as far as it goes' },
      { name: 'minify-safe', sets: 'safe', help: 'shrink it, but keep every module-scope declaration and name' },
    ],
  }),
  keepNames: listOf('names', (name) => typeof name === 'string', {
    flags: [{ name: 'keep-names', value: '<names>', help: 'neither rename nor drop these' }],
  }),
  names: choice(POLICIES, { flags: [{ name: 'names', value: '<policy>', help: inWords(POLICIES, 'or') }] }),
  boundsChecks: TOGGLE,
  warnings: objectWith((code, isOn, path) => faultInCode(code) ?? TOGGLE.faultIn(isOn ?? false, `${path}.${code}`)),
} satisfies Schema<Omit<CompileOptions, AnyTarget | 'target' | 'filename' | 'entryPoint' | 'pipeline'>>

// `compile` takes a switch by its truth, and reports a wrong override at its line. Only its hosts are stricter.
const { sourceMap: _map, boundsChecks: _bounds, overrides: _overrides, warnings: _warnings, ...STRICT } = COMMON_OPTIONS
const CHECKED = Object.entries({ ...STRICT, ...TARGET_OPTIONS })

export function checkCompileOptions(options: CompileOptions<AnyTarget>): void {
  const { name, leavesOverrides } = descriptionOf(options.target)
  for (const [key, option] of CHECKED) {
    const value: unknown = Reflect.get(options, key)
    if (value !== undefined) refuse(option.faultIn(value, key))
  }
  if (options.pipeline === false && !leavesOverrides)
    refuse(`the ${name} target always bakes overrides in, so 'pipeline' cannot be false`)
}

export function checkWarningOptions(warnings: WarningOptions): void {
  refuse(firstFault(Object.keys(warnings), faultInCode))
}
