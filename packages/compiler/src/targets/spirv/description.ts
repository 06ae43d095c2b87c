import { choice, toggle } from '../../schema/option.js'
import { bindingMap } from '../shared/binding-map.js'
import type { TargetDescription } from '../shared/description.js'
import type { SpirvOptions, SpirvVersion } from './interface.js'

export const SPIRV = {
  name: 'spirv',
  label: 'SPIR-V',
  output: { kind: 'binary', extension: 'spv' },
  options: {
    version: choice<SpirvVersion>(['1.3', '1.4', '1.5', '1.6'], {
      flags: [{ name: 'spirv-version', value: '<version>', help: '1.3 to 1.6' }],
    }),
    debugInfo: toggle({ flags: [{ name: 'debug-info', help: 'put names, lines and the source into SPIR-V' }] }),
    flipY: toggle(),
    bindings: bindingMap([]),
  },
} satisfies TargetDescription<SpirvOptions>
