import { checkBindingMap } from '../shared/binding-map.js'
import { checkChoice } from '../shared/choices.js'
import type { MslOptions, MslVersion } from './interface.js'

const VERSIONS: readonly MslVersion[] = ['2.1', '2.2', '2.3', '2.4', '3.0', '3.1', '3.2', '4.0']

export function checkMslOptions({ version, bindings }: MslOptions = {}): void {
  checkChoice('msl.version', version, VERSIONS)
  checkBindingMap('msl.bindings', bindings, ['immediates', 'buffer-sizes'])
  const spaced = bindings?.find(({ space }) => space)
  if (spaced) throw new TypeError(`bad entry ${JSON.stringify(spaced)} in 'msl.bindings'; Metal has no spaces`)
}
