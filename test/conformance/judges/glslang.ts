// Takes [{ code, stage }] and gives, for each, an error text or nothing.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { oracles } from '../shared.js'

const EXTENSIONS = { vertex: 'vert', fragment: 'frag', compute: 'comp' }
const FILES_PER_PROCESS = 200

export async function glslang(shaders) {
  const folder = mkdtempSync(join(tmpdir(), 'polyshade-glslang-'))
  const files = shaders.map(({ code, stage }, i) => {
    const file = join(folder, `${i}.${EXTENSIONS[stage]}`)
    writeFileSync(file, code)
    return file
  })
  const errors = new Array(shaders.length).fill(undefined)

  // A batch that fails is halved until each fault stands alone, so only the exit status decides.
  const check = (indices) => {
    if (indices.length === 0) return
    const run = spawnSync(
      oracles.installed('bin/glslang'),
      indices.map((i) => files[i]),
      {
        encoding: 'utf8',
        cwd: folder,
      },
    )
    if (run.error) throw run.error
    if (run.status === 0) return
    if (indices.length === 1) errors[indices[0]] = run.stdout + run.stderr || `glslang ended with ${run.signal}`
    else for (const half of [indices.slice(0, indices.length >> 1), indices.slice(indices.length >> 1)]) check(half)
  }
  try {
    const all = [...shaders.keys()]
    for (let at = 0; at < all.length; at += FILES_PER_PROCESS) check(all.slice(at, at + FILES_PER_PROCESS))
    return errors
  } finally {
    rmSync(folder, { recursive: true })
  }
}
