import { checkChoice, checkKeys, checkSwitch } from '../shared/choices.js'
import type { GlslOptions } from './interface.js'

export function checkGlslOptions(options: GlslOptions = {}): void {
  checkKeys('glsl', options, ['version', 'orientation', 'clipControl', 'widenF16'])
  const { version, orientation, clipControl, widenF16 } = options
  checkChoice('glsl.version', version, ['300 es', '310 es', '450'])
  checkChoice('glsl.orientation', orientation, ['dynamic', 'upright', 'flipped'])
  checkSwitch('glsl.clipControl', clipControl)
  checkSwitch('glsl.widenF16', widenF16)
}
