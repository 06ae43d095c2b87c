// How much a dev server's heap grows over 1,000 edits of one shader, compiled to WGSL and GLSL.
import { writeFileSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import type { ViteDevServer } from 'vite'
import { loadPlugin, withDevServer } from './dev-server.js'
import { shaderAt } from './edited-shader.js'
import { megabytesInUse } from './heap-use.js'
import type { Row } from './row.js'

const WARM_UP = 200
const EDITS = 1_000

/** Every tenth edit is broken, and names a file or a function that no other does. */
const faultAt = (i: number): string =>
  i % 20 === 0 ? `#include "missing${i}.wgsl"\n` : i % 10 === 0 ? `const broken = aFunctionNamed${i}();\n` : ''

/** Requests the modules as a page would. None runs here, or its code would count as the server's. */
async function edit(
  { watcher, environments }: ViteDevServer,
  file: string,
  from: number,
  count: number,
): Promise<void> {
  for (let i = from; i < from + count; i++) {
    writeFileSync(file, faultAt(i) + shaderAt(i))
    watcher.emit('change', file)
    await setImmediate()
    for (const query of ['?wgsl', '?glsl']) {
      const request = environments.client.transformRequest(`/scene.wgsl${query}`)
      const served = faultAt(i) ? await request.catch(() => null) : await request
      if (faultAt(i) ? served : !served?.code.includes(`backgroundOfSave${i}`)) throw new Error(`edit ${i} was missed`)
    }
  }
}

export async function measure(): Promise<Row[]> {
  // With no watcher to wait for, each edit is announced by hand.
  return withDevServer(await loadPlugin(), { watch: null }, async (server, file) => {
    await edit(server, file, 1, WARM_UP)
    const before = await megabytesInUse()
    await edit(server, file, 1 + WARM_UP, EDITS)
    const after = await megabytesInUse()
    return [
      {
        measure: "Growth of a dev server's heap over 1,000 edits of 10 KB",
        figure: after - before,
        unit: 'MB',
        target: { atMost: 1 },
        detail: `from ${before.toFixed(1)} to ${after.toFixed(1)} MB, without compiled code`,
      },
    ]
  })
}
