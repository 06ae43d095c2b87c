import { readFileSync } from 'node:fs'

/** By suite: [{ reason, ids }]. */
const listed = JSON.parse(readFileSync(new URL('known-failures.json', import.meta.url), 'utf8'))

export const knownFailuresOf = (suite) => new Set((listed[suite] ?? []).flatMap(({ ids }) => ids))
