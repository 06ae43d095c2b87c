import { checkBindingMap } from '../shared/binding-map.js'
import type { HlslOptions } from './interface.js'

export function checkHlslOptions({ bindings }: HlslOptions = {}): void {
  checkBindingMap('hlsl.bindings', bindings, ['immediates', 'first-vertex-and-instance', 'workgroup-count'])
}
