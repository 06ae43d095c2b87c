import type * as shared from '../shared/backend.js'
import type { MslOptions } from './interface.js'

export type Job = shared.Job<MslOptions>

export type TargetPass = shared.TargetPass<MslOptions>
