// Builds the precompiled header and the host when they are first needed.
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'
import { lazily, PREFIX } from '../installation.js'
import { digest } from '../remembered.js'

export const CLANG = 'clang++-22'

const ORACLES = fileURLToPath(new URL('..', import.meta.url))

const FLAGS = [
  // The library needs C++20. Metal is C++14, so the shader itself may use nothing newer but designators.
  '-std=c++20',
  '-Werror=pre-c++17-compat',
  '-Werror=pre-c++20-compat',
  '-nostdinc',
  '-fdeclspec',
  '-fno-exceptions',
  '-fno-rtti',
  '-fPIC',
  '-fvisibility=hidden',
  '-fno-asynchronous-unwind-tables',
  '-ffp-contract=off',
  '-Xclang=-ffloat16-excess-precision=none',
  '-Xclang=-cl-single-precision-constant',
  '-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,float-cast-overflow,bool,array-bounds,return',
  '-fsanitize-trap=all',
  '-ftrivial-auto-var-init=pattern',
  '-Wno-unknown-attributes',
  '-Wno-duplicate-decl-specifier',
  '-Wno-unused-value',
  '-Werror=return-type',
  '-Werror=unsequenced',
  '-Werror=vexing-parse',
  '-ferror-limit=0',
]

const contentsOf = (...patterns: string[]) =>
  globSync(patterns, { cwd: ORACLES })
    .sort()
    .map((file) => readFileSync(join(ORACLES, file)))

/** Included so, the library is a system header and may use what shaders may not. Its own macros must not reach them. */
function preludeFor(library: string): string {
  const macros = [...library.matchAll(/^#define ([A-Z]\w*)/gm)].map(([, name]) => `#undef ${name}\n`)
  return `#include <metal_stdlib>\n${macros.join('')}`
}

export const toolchain = lazily(() => {
  const sources = contentsOf('metal/include/*', 'metal/host.cpp', 'native/job.h')
  const preludeText = preludeFor(sources.join('\n'))
  const build = digest([execFileSync(CLANG, ['--version']), FLAGS, sources, preludeText])
  const folder = join(PREFIX, 'metal', build.slice(0, 16))
  mkdirSync(folder, { recursive: true })

  const made = (name: string, make: (draft: string) => void): string => {
    const path = join(folder, name)
    if (!existsSync(path)) {
      make(`${path}.${process.pid}`)
      renameSync(`${path}.${process.pid}`, path)
    }
    return path
  }
  const built = (name: string, args: string[]) => made(name, (draft) => execFileSync(CLANG, [...args, '-o', draft]))

  // A precompiled header needs its sources to stay where they are, and a checkout may move.
  const include = made('include', (draft) => cpSync(join(ORACLES, 'metal/include'), draft, { recursive: true }))
  const prelude = made('prelude.h', (draft) => writeFileSync(draft, preludeText))
  const flags = [...FLAGS, '-isystem', include]
  const header = built('prelude.pch', [...flags, '-fpch-instantiate-templates', '-xc++-header', prelude])
  return {
    /** Of all that a remembered answer depends on. */
    identity: digest([build, contentsOf('metal/{clang,function-constants,outline,run}.ts')]),
    flags: [...flags, '-include-pch', header],
    host: built('host', ['-std=c++20', '-O1', '-rdynamic', join(ORACLES, 'metal/host.cpp')]),
  }
})
