import { fail, type Place } from '../../diagnostics/problem.js'
import { VariableKind } from '../../ir/symbols.js'
import type { Analysis } from '../../shader.js'
import type { Engine, EngineOptions, EngineOutput } from '../interface.js'

export type PresetOptions = Omit<EngineOptions, 'engine'>

/** The shader as one language sees it, and the options that apply to that. */
export interface Source {
  readonly analysis: Analysis
  readonly options: PresetOptions
}

export type Preset<For extends Engine> = (
  sources: Readonly<Record<'glsl' | 'wgsl', Source>>,
) => Omit<EngineOutput<For>, 'warnings'>

const hasOverride = ({ checked }: Analysis, key: string): boolean =>
  checked.module.globals.some(
    ({ kind, name, index }) => kind === VariableKind.Override && (key === name || key === String(index)),
  )

/** Passes over the overrides that only the other language has. */
export function sourceOf(analysis: Analysis, other: Analysis, options: PresetOptions): Source {
  const overrides = Object.entries(options.overrides ?? {}).filter(
    ([key]) => hasOverride(analysis, key) || !hasOverride(other, key),
  )
  return { analysis, options: { ...options, overrides: Object.fromEntries(overrides) } }
}

export const refuse = (engine: string, place: Place, feature: string, wayOut: string): never =>
  fail(place, 'unsupported-on-target', feature, engine, wayOut)
