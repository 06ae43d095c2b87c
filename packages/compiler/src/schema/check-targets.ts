// What a shader can be checked for: each target, and the platform that takes only a part of one.
import type { AnyTarget } from '../targets/interface.js'
import { ALL_TARGETS } from './compile-options.js'
import { choice } from './option.js'

/** A target, or WebGPU's compatibility mode. */
export type CheckTarget = AnyTarget | 'compat'

export const CHECK_TARGET_NAMES: readonly CheckTarget[] = [...ALL_TARGETS.map(({ name }) => name), 'compat']

export const CHECK_TARGET = choice(CHECK_TARGET_NAMES)

/** What its output is written in, and so the condition that a shader is linked under. */
export const languageOf = (target: CheckTarget): Exclude<AnyTarget, 'webgl2'> =>
  target === 'webgl2' ? 'glsl' : target === 'compat' ? 'wgsl' : target
