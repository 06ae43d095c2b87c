import type { BindingMap } from '../shared/binding-map.js'

export interface HlslOptions {
  bindings?: BindingMap
}

export type HlslPurpose = 'first-vertex-and-instance' | 'workgroup-count'

/** What the host must know beyond the slots. */
export interface HlslReport {}
