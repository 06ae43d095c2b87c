import type { TargetDescription } from '../shared/description.js'

/** It takes the options of `glsl`, and is linked under its condition. */
export const WEBGL2 = {
  name: 'webgl2',
  label: 'WebGL2',
  // Each is GLSL ES 3.00, and may stand beside the output of the glsl target.
  output: { kind: 'stages', extensions: { vertex: 'webgl2.vert', fragment: 'webgl2.frag', compute: 'webgl2.comp' } },
} satisfies TargetDescription<never, 'webgl2'>
