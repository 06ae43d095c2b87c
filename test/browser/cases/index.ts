import type { RenderCase } from '../render-case.js'
import { depthCases } from './depth.js'
import { orientationCases } from './orientation.js'
import { polyfillCases } from './polyfills.js'
import { stageCases } from './stages.js'
import { textureCases } from './textures.js'
import { uniformCases } from './uniforms.js'

export const renderCases: RenderCase[] = [
  ...orientationCases,
  ...depthCases,
  ...textureCases,
  ...uniformCases,
  ...polyfillCases,
  ...stageCases,
]
