import { choice, toggle } from '../../schema/option.js'
import { bindingMap } from '../shared/binding-map.js'
import type { TargetDescription } from '../shared/description.js'
import type { MslOptions, MslVersion } from './interface.js'

export const MSL = {
  name: 'msl',
  label: 'MSL',
  output: { kind: 'text', extension: 'metal' },
  options: {
    version: choice<MslVersion>(['2.1', '2.2', '2.3', '2.4', '3.0', '3.1', '3.2', '4.0']),
    bindings: bindingMap(['immediates', 'buffer-sizes', 'depth-range'], { spaceFault: 'Metal has no spaces' }),
    depthRange: toggle(),
    pointSize: toggle(),
  },
} satisfies TargetDescription<MslOptions>
