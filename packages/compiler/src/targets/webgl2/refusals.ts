import type { Job } from '../glsl/job.js'

const LAST_RESORT =
  "or use the js target, which runs in any browser: import the shader with ?js, or add 'js' to 'variants'"

/** Refuses what only a real compute pipeline can do. */
export function objectTo(job: Job, at: number, feature: string, wayOut: string): void {
  job.objectTo(at, feature, `${wayOut}; ${LAST_RESORT}`)
}
