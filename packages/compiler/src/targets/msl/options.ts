import { checkBindingMap } from '../shared/binding-map.js'
import type { MslOptions } from './interface.js'

export function checkMslOptions({ bindings }: MslOptions = {}): void {
  checkBindingMap('msl.bindings', bindings, ['immediates', 'buffer-sizes'])
}
