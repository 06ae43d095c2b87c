// What a shader can be checked for: each target, and the platforms that take only a part of one.
import type { AnyTarget } from '../targets/interface.js'
import { ALL_TARGETS } from './compile-options.js'
import { choice } from './option.js'

/** A target, WebGL2, or WebGPU's compatibility mode. */
export type CheckTarget = AnyTarget | 'webgl2' | 'compat'

export const CHECK_TARGET_NAMES: readonly CheckTarget[] = [...ALL_TARGETS.map(({ name }) => name), 'webgl2', 'compat']

export const CHECK_TARGET = choice(CHECK_TARGET_NAMES)

/** The target whose output it runs. */
export const languageOf = (target: CheckTarget): AnyTarget =>
  target === 'webgl2' ? 'glsl' : target === 'compat' ? 'wgsl' : target
