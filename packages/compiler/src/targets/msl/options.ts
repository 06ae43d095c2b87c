import { checkBindingMap } from '../shared/binding-map.js'
import { checkChoice, checkKeys, checkSwitch } from '../shared/choices.js'
import type { MslOptions, MslVersion } from './interface.js'

const VERSIONS: readonly MslVersion[] = ['2.1', '2.2', '2.3', '2.4', '3.0', '3.1', '3.2', '4.0']

export function checkMslOptions(options: MslOptions = {}): void {
  checkKeys('msl', options, ['version', 'bindings', 'depthRange', 'pointSize'])
  const { version, bindings, depthRange, pointSize } = options
  checkChoice('msl.version', version, VERSIONS)
  checkSwitch('msl.depthRange', depthRange)
  checkSwitch('msl.pointSize', pointSize)
  checkBindingMap('msl.bindings', bindings, ['immediates', 'buffer-sizes', 'depth-range'])
  const spaced = bindings?.find(({ space }) => space)
  if (spaced) throw new TypeError(`bad entry ${JSON.stringify(spaced)} in 'msl.bindings'; Metal has no spaces`)
}
