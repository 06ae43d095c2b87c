// GLSL ES 3.00 for any stage. A storage buffer becomes a texture, and a kernel a draw into such textures.
import { GLSL_DIALECT, glsl, glslPasses } from '../glsl/index.js'
import type { GlslOptions } from '../glsl/interface.js'
import type { Backend } from '../shared/backend.js'
import { printWith } from '../shared/emit-text.js'
import { WEBGL2 } from './description.js'
import { lowerStorage } from './lower/storage.js'
import { describeWebGl2 } from './report.js'

export const webgl2: Backend<GlslOptions> = {
  ...glsl,
  ...WEBGL2,
  optionsIn: (options) => ({ ...options.glsl, version: '300 es' }),
  passes: glslPasses([lowerStorage]),
  emit: printWith({ ...GLSL_DIALECT, describe: describeWebGl2 }),
}
