// Loaded into another program, to tell its parent how large the heap is.
import { megabytesInUse } from '../heap-use.js'

process.on('message', async () => process.send?.(await megabytesInUse()))
