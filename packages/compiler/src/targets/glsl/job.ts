import type * as shared from '../shared/backend.js'
import type { GlslOptions } from './interface.js'

export type Job = shared.Job<GlslOptions>

export type TargetPass = shared.TargetPass<GlslOptions>
