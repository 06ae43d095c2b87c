// Builds the C programs in native/ when they are first needed, and asks them through the disk cache.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { installed, lazily } from './installation.js'
import { type Field, openProcess, type Reply } from './process.js'
import { digest, remembered } from './remembered.js'

const SOURCES = fileURLToPath(new URL('native', import.meta.url))

function withIncludes(file: string): string[] {
  const text = readFileSync(join(SOURCES, file), 'utf8')
  return [text, ...[...text.matchAll(/^#include "(.+)"/gm)].flatMap(([, header]) => withIncludes(header))]
}

/** The program's name holds a hash of its sources, so checkouts that differ can share one installation. */
function built(name: string, compiler: string, flags: string[]): string {
  const hash = digest([withIncludes(`${name}.c`), flags]).slice(0, 16)
  const program = join(installed('bin'), `${name}-${hash}${compiler.includes('mingw') ? '.exe' : ''}`)
  if (!existsSync(program)) {
    const draft = `${program}.${process.pid}`
    execFileSync(compiler, ['-O1', '-Wall', join(SOURCES, `${name}.c`), '-o', draft, ...flags])
    renameSync(draft, program)
  }
  return program
}

interface Recipe {
  /** Of the outside code that the program calls. */
  version: string
  compiler?: string
  flags: string[]
  launcher?: string
  env?: Record<string, string>
  /** In milliseconds, for one answer. */
  timeout?: number
}

/** Its answers are not remembered. */
export function openNative(name: string, { version, compiler = 'gcc', flags, launcher, env, timeout }: Recipe) {
  const program = built(name, compiler, flags)
  const { send } = openProcess(launcher ?? program, { args: launcher ? [program] : [], env, timeout })
  return { identity: digest([program, version, env]), send }
}

export function nativeJudge(name: string, recipe: () => Recipe): (request: Field[]) => Promise<Reply> {
  const open = lazily(() => openNative(name, recipe()))
  return (request) => remembered(open().identity, request, () => open().send(request))
}
