import { ShaderError } from '../../packages/compiler/src/index.js'

/** `refused` is a clear `unsupported-on-target` error, which only some suites allow. */
export interface Outcome {
  id: string
  status: 'passed' | 'failed' | 'refused'
  detail?: string
}

export const judged = (id, fault): Outcome =>
  fault ? { id, status: 'failed', detail: fault } : { id, status: 'passed' }

export function thrownOutcome(id, thrown): Outcome {
  const refused = thrown instanceof ShaderError && thrown.diagnostics[0].code === 'unsupported-on-target'
  return { id, status: refused ? 'refused' : 'failed', detail: refused ? thrown.diagnostics[0].message : thrown.stack }
}
