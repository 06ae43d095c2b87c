// pnpm targets: writes all that follows from the registry and that TypeScript cannot work out. Public types are spelt
// out, so that the registry stays out of the published declarations.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { ALL_TARGETS, TARGET_NAMES } from '../packages/compiler/src/schema/index.js'
import { LATER_TARGETS } from '../packages/compiler/src/targets/registry.js'
import { ambientModules, shaderTypes } from './ambient-modules.js'

const ROOT = fileURLToPath(new URL('..', import.meta.url))
const COMPILER = 'packages/compiler/src'
const HEADING = '// Written by `pnpm targets`, from the registry of targets. Do not edit it.'
const REGION = /(?<=\/\/ #region targets.*\n)[^]*?(?= *\/\/ #endregion)/

const read = (path: string): string =>
  existsSync(ROOT + path) ? readFileSync(ROOT + path, 'utf8').replaceAll('\r\n', '\n') : ''

const names = ALL_TARGETS.map(({ name }) => name)
const unionOf = (words: readonly string[]): string => words.map((word) => `'${word}'`).join(' | ')
const interfaceOf = (name: string): string => read(`${COMPILER}/targets/${name}/interface.ts`)

/** The targets whose `interface.ts` has a type with this ending, such as `MslReport`, each with that type. */
function typesEndingIn(ending: string, targetsFolder: string): { name: string; type: string }[] {
  return names.flatMap((name) => {
    const type = name[0].toUpperCase() + name.slice(1) + ending
    const isDeclared = new RegExp(`^export \\w+ ${type}\\b`, 'm').test(interfaceOf(name))
    return isDeclared ? [{ name, type: `import('${targetsFolder}/${name}/interface.js').${type}` }] : []
  })
}

const fieldsOf = (ending: string, targetsFolder: string): string[] =>
  typesEndingIn(ending, targetsFolder).map(({ name, type }) => `${name}?: ${type}`)

const whole = (path: string, lines: readonly string[]): [string, string] => [path, [HEADING, ...lines].join('\n')]

const region = (path: string, lines: readonly string[]): [string, string] => [
  path,
  read(path).replace(REGION, () => `${lines.join('\n')}\n`),
]

/** By path, the text that each such file should have, before it is formatted. */
export function derivedFiles(): Map<string, string> {
  const binaries = ALL_TARGETS.filter(({ output }) => output.kind === 'binary').map(({ name }) => name)
  const purposes = typesEndingIn('Purpose', '.').map(({ type }) => type)
  return new Map([
    whole(`${COMPILER}/targets/interface.ts`, [
      `\nexport type Target = ${unionOf(TARGET_NAMES)}\n`,
      '/** Every target of `compile`. */',
      `export type AnyTarget = Target | ${unionOf(LATER_TARGETS.map(({ name }) => name))}\n`,
      `export type AddedPurpose = ${["'immediates'", ...purposes].join(' | ')}\n`,
      "/** The one for the output's target is set. */",
      'export interface Reports {',
      ...fieldsOf('Report', '.'),
      '}',
    ]),
    whole(`${COMPILER}/targets/backends.ts`, [
      "import type { AnyBackend } from './shared/backend.js'",
      ...names.map((name) => `import { ${name} } from './${name}/index.js'`),
      `\nexport const BACKENDS: readonly AnyBackend[] = [${names.join(', ')}]`,
    ]),
    region(`${COMPILER}/options.ts`, fieldsOf('Options', './targets')),
    region(`${COMPILER}/compile.ts`, [`code: For extends ${unionOf(binaries)} ? Uint32Array : string`]),
    whole(`${COMPILER}/targets/exports.ts`, [
      "export type { AddedPurpose, AnyTarget, Target } from './interface.js'",
      ...names.filter(interfaceOf).map((name) => `export type * from './${name}/interface.js'`),
    ]),
    region('packages/unplugin/client.d.ts', shaderTypes()),
    whole('packages/unplugin/client-modules.d.ts', ambientModules()),
  ])
}

/** The derived files that are not as they should be, each with its right text. */
export function staleFiles(): [path: string, text: string][] {
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome')
  return [...derivedFiles()].flatMap(([path, input]) => {
    const args = [biome, 'check', '--write', `--stdin-file-path=${path}`]
    const text = execFileSync(process.execPath, args, { cwd: ROOT, input, encoding: 'utf8' })
    return text === read(path) ? [] : [[path, text]]
  })
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const [path, text] of staleFiles()) writeFileSync(ROOT + path, text)
