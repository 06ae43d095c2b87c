import { checkBindingMap } from '../shared/binding-map.js'
import { checkChoice, checkKeys } from '../shared/choices.js'
import type { HlslOptions } from './interface.js'
import { SHADER_MODELS } from './shader-model.js'

export function checkHlslOptions(options: HlslOptions = {}): void {
  checkKeys('hlsl', options, ['bindings', 'shaderModel', 'fragmentInputs'])
  const { bindings, shaderModel, fragmentInputs = [] } = options
  checkBindingMap('hlsl.bindings', bindings, ['immediates', 'first-vertex-and-instance', 'workgroup-count'])
  checkChoice('hlsl.shaderModel', shaderModel, SHADER_MODELS)
  if (
    !Array.isArray(fragmentInputs) ||
    !fragmentInputs.every((location) => Number.isInteger(location) && location >= 0)
  )
    throw new TypeError("'hlsl.fragmentInputs' must be an array of locations")
}
