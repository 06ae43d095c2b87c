import { checkBindingMap } from '../shared/binding-map.js'
import { checkChoice, checkKeys, checkSwitch } from '../shared/choices.js'
import type { SpirvOptions, SpirvVersion } from './interface.js'

export function checkSpirvOptions(options: SpirvOptions = {}): void {
  checkKeys('spirv', options, ['version', 'debugInfo', 'flipY', 'bindings'])
  const { version, debugInfo, flipY, bindings } = options
  checkSwitch('spirv.debugInfo', debugInfo)
  checkSwitch('spirv.flipY', flipY)
  checkChoice('spirv.version', version, ['1.3', '1.4', '1.5', '1.6'])
  checkBindingMap('spirv.bindings', bindings, [])
}

export const versionOf = (options: SpirvOptions | undefined): SpirvVersion => options?.version ?? '1.3'
