import { writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type Code, catalogue } from '../packages/compiler/src/diagnostics/catalogue.js'
import {
  compile,
  type Diagnostic,
  formatDiagnostic,
  link,
  type Output,
  ShaderError,
} from '../packages/compiler/src/index.js'
import { EXAMPLES } from './diagnostic-examples.js'

async function run(code: Code): Promise<Pick<Output, 'warnings'>> {
  const example = EXAMPLES[code]
  if (typeof example === 'function') return { warnings: example() }
  if (Array.isArray(example)) return compile(...example)
  if (typeof example === 'string') return compile(example, { target: 'wgsl' })
  const host = { resolve: posix.normalize, read: (name: string) => example[name] }
  const linked = await link(Object.keys(example)[0], host, { constants: { TINT: 'vec3f(1, 0.5' } })
  return compile(linked, { target: 'wgsl' })
}

async function raise(code: Code): Promise<Diagnostic> {
  let diagnostics: Diagnostic[]
  try {
    diagnostics = (await run(code)).warnings
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
    diagnostics = thrown.diagnostics
  }
  if (diagnostics.length !== 1 || diagnostics[0].code !== code)
    throw new Error(`the example of ${code} raises: ${diagnostics.map((other) => other.code)}`)
  return diagnostics[0]
}

/** Every code of the catalogue, with what the compiler really prints for its example. */
export async function diagnosticsPage(): Promise<string> {
  const sections = (Object.keys(catalogue) as Code[])
    .sort()
    .map(async (code) => `## ${code}\n\n\`\`\`text\n${formatDiagnostic(await raise(code))}\n\`\`\`\n`)
  return [
    '# Diagnostic codes\n',
    'Generated from the catalogue by `pnpm run docs`. Codes are stable; messages may change.\n',
    ...(await Promise.all(sections)),
  ].join('\n')
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(new URL('../docs/diagnostic-codes.md', import.meta.url), await diagnosticsPage())
