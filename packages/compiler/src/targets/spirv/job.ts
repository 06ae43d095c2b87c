import type * as shared from '../shared/backend.js'
import type { SpirvOptions, SpirvVersion } from './interface.js'

export type Job = shared.Job<SpirvOptions>

export type TargetPass = shared.TargetPass<SpirvOptions>

export const versionOf = ({ own }: Job): SpirvVersion => own.version ?? '1.3'
