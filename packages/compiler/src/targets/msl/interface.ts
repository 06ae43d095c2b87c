import type { BindingMap } from '../shared/binding-map.js'

export interface MslOptions {
  bindings?: BindingMap
}

export type MslPurpose = 'buffer-sizes'

/** What the host must know beyond the slots. */
export interface MslReport {}
