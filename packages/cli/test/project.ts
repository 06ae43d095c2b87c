import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { expect, onTestFinished } from 'vitest'
import { createProject, removeProject } from '../../../test/bundlers/project.js'

const BIN = fileURLToPath(new URL('../../../bin/polyshade.js', import.meta.url))

/** An environment in which `code` runs each time that the command has renamed a file to `path`: an exact moment. */
export function afterWriting(path, code) {
  return preloading(`
    const { renameSync } = fs
    fs.renameSync = (from, to) => { renameSync(from, to); if (to === '${path}') { ${code} } }
    syncBuiltinESMExports()`)
}

export function preloading(code) {
  const module = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module'; ${code}`
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(module).toString('base64')}` }
}

/** A folder with these files, and ways to run the built command in it. None may print a stack trace. */
export function project(files = {}) {
  const cwd = createProject(files)
  onTestFinished(() => removeProject(cwd))
  const argsOf = (line) => [BIN, ...(Array.isArray(line) ? line : line.split(' '))]
  const finish = (program, args, options) => {
    const result = spawnSync(program, args, { cwd, encoding: 'utf8', env: {}, timeout: 50_000, ...options })
    expect(result.stderr).not.toMatch(/^\s+at |internal error/m)
    return result
  }
  return {
    cwd,
    run: (line, options) => finish(process.execPath, argsOf(line), options),
    shell: (script) => finish('/bin/sh', ['-c', `polyshade() { "$0" '${BIN}' "$@"; }; ${script}`, process.execPath]),
    /** `printed` grows with all that it prints. */
    start(line, env = {}) {
      const child = Object.assign(spawn(process.execPath, argsOf(line), { cwd, env }), { printed: '' })
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (child.printed += text))
      const closed = once(child, 'close')
      onTestFinished(async () => {
        child.kill()
        await closed
      })
      return Object.assign(child, { closed })
    },
    write(name, text) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true })
      writeFileSync(join(cwd, name), text)
    },
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    words: (name) => new Uint32Array(new Uint8Array(readFileSync(join(cwd, name))).buffer),
    outputs: () => globSync('**', { cwd: join(cwd, 'out') }).sort(),
  }
}
