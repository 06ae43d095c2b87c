import type * as shared from '../shared/backend.js'
import type { HlslOptions } from './interface.js'

export type Job = shared.Job<HlslOptions>

export type TargetPass = shared.TargetPass<HlslOptions>
