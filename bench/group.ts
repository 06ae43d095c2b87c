// Measures one group of rows for run.ts, which starts this once for each, so that none inherits another's heap or JIT state.
import { once } from 'node:events'
import type { Row } from './row.js'
import type { Sample } from './shaders.js'

const [samples] = await once(process, 'message')
const { measure }: { measure(samples: readonly Sample[]): Promise<Row[]> } = await import(`./${process.argv[2]}.js`)
// Dawn's device would keep the process alive.
process.send?.(await measure(samples), () => process.exit())
