// Runs rows in the format of the execution pack. The buffers are bound from our reflection alone.
import { compile } from '../../built.js'
import { judged, thrownOutcome } from '../outcome.js'
import { packs } from '../shared.js'
import { asHostSets } from './late-overrides.js'

const words = (values) => new Uint8Array(Uint32Array.from(values).buffer)

function bindings(row, { resources, msl }) {
  const initial = packs.initialBuffers(row)
  return resources.map((resource) => {
    const bound = { binding: resource.slot, set: resource.space ?? 0, kind: 'uniform' }
    if (resource.purpose === 'workgroup-count') return { ...bound, bytes: words([...row.workgroups, 0]) }
    if (resource.purpose === 'buffer-sizes') {
      const sizes = Array.from({ length: msl.bufferSizeCount }, (_, slot) => {
        const buffer = resources.find((other) => other.kind?.endsWith('buffer') && other.slot === slot)
        return buffer ? initial.get(packs.slot(buffer)).length : 0
      })
      return { ...bound, bytes: words(sizes) }
    }
    const key = packs.slot(resource)
    const bytes = initial.get(key)
    if (resource.kind !== 'uniform-buffer') return { ...bound, key, kind: 'storage', bytes }
    // Direct3D and GL both size a uniform buffer in rows of 16 bytes.
    return { ...bound, bytes: Buffer.concat([bytes], Math.ceil(bytes.length / 16) * 16) }
  })
}

function verdict(row, buffers, answer) {
  if (!answer.ok) return answer.error
  const after = packs.initialBuffers(row)
  for (const [i, { key }] of buffers.entries()) if (key) after.set(key, answer.buffers[i])
  const mismatches = packs.check(row, after)
  return mismatches.length > 0 && JSON.stringify(mismatches.slice(0, 3))
}

export async function runRows(rows, options, prepare, run) {
  const outcomes = []
  const jobs = []
  for (const row of rows) {
    try {
      const { code, entryPoints } = compile(row.source, {
        ...options,
        entryPoint: row.entryPoint,
        overrides: options.keepOverrides ? undefined : row.overrides,
      })
      const [entryPoint] = entryPoints
      jobs.push({
        ...entryPoint,
        entryPoint,
        row,
        code,
        entry: entryPoint.outputName,
        workgroups: row.workgroups,
        needsRecentMesa: row.needsRecentMesa,
        buffers: bindings(row, entryPoint),
        ...(options.keepOverrides && (await asHostSets(row, code, entryPoint))),
      })
    } catch (thrown) {
      outcomes.push(thrownOutcome(row.id, thrown))
    }
  }
  const prepared = await prepare(jobs)
  for (const [i, job] of jobs.entries())
    outcomes.push(judged(job.row.id, verdict(job.row, job.buffers, await run(job, prepared[i]))))
  return outcomes
}

export const asText = (jobs) => jobs.map(({ code }) => code)
