import type { Engine } from '../engines/interface.js'

/** Each is a query of an import, and a preset under `engines/`. */
export const ENGINES = ['pixi', 'three', 'tsl', 'luma'] as const satisfies readonly Engine[]

export const isEngine = (name: unknown): name is Engine => ENGINES.some((engine) => engine === name)

/** What an engine's back ends run. The first gives an import its reflection. */
export const languagesOfEngine = (engine: Engine): ('wgsl' | 'glsl')[] =>
  engine === 'three' ? ['glsl'] : ['wgsl', 'glsl']
