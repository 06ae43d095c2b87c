import { ShaderError } from '../built.js'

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

/** One row after another. Without `ifThrown`, which gives the outcome instead, a throw ends the run. */
export async function judgeEach(rows, faultOf, ifThrown?): Promise<Outcome[]> {
  const outcomes = []
  for (const row of rows) {
    try {
      outcomes.push(judged(row.id, await faultOf(row)))
    } catch (thrown) {
      if (!ifThrown) throw thrown
      outcomes.push(ifThrown(row.id, thrown))
    }
  }
  return outcomes
}

export const failedWithMessage = (id, { message }): Outcome => judged(id, message)
