import { checkChoice } from '../shared/choices.js'
import type { GlslOptions } from './interface.js'

export function checkGlslOptions({ version }: GlslOptions = {}): void {
  checkChoice('glsl.version', version, ['300 es', '310 es', '450'])
}
