import { choice, listOf } from '../../schema/option.js'
import { bindingMap } from '../shared/binding-map.js'
import type { TargetDescription } from '../shared/description.js'
import type { HlslOptions, ShaderModel } from './interface.js'

export const HLSL = {
  name: 'hlsl',
  label: 'HLSL',
  output: { kind: 'text', extension: 'hlsl' },
  options: {
    bindings: bindingMap(['immediates', 'first-vertex-and-instance', 'workgroup-count']),
    shaderModel: choice<ShaderModel>(['5.1', '6.0', '6.1', '6.2', '6.3', '6.4', '6.5', '6.6', '6.7', '6.8']),
    fragmentInputs: listOf('locations', (location) => Number.isInteger(location) && Number(location) >= 0),
  },
} satisfies TargetDescription<HlslOptions>
