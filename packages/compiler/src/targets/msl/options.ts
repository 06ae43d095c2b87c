import { checkBindingMap } from '../shared/binding-map.js'
import { checkChoice, checkKeys } from '../shared/choices.js'
import type { MslOptions, MslVersion } from './interface.js'

const VERSIONS: readonly MslVersion[] = ['2.1', '2.2', '2.3', '2.4', '3.0', '3.1', '3.2', '4.0']

export function checkMslOptions(options: MslOptions = {}): void {
  checkKeys('msl', options, ['version', 'bindings', 'depthRange'])
  const { version, bindings, depthRange = false } = options
  checkChoice('msl.version', version, VERSIONS)
  if (typeof depthRange !== 'boolean') throw new TypeError("'msl.depthRange' must be true or false")
  checkBindingMap('msl.bindings', bindings, ['immediates', 'buffer-sizes', 'depth-range'])
  const spaced = bindings?.find(({ space }) => space)
  if (spaced) throw new TypeError(`bad entry ${JSON.stringify(spaced)} in 'msl.bindings'; Metal has no spaces`)
}
