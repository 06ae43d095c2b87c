import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type Code, catalogue } from '../packages/compiler/src/diagnostics/catalogue.js'
import { compile, type Diagnostic, formatDiagnostic, ShaderError } from '../packages/compiler/src/index.js'
import { EXAMPLES } from './diagnostic-examples.js'

function raise(code: Code): Diagnostic {
  const example = EXAMPLES[code]
  const [source, options] = typeof example === 'string' ? [example, { target: 'wgsl' } as const] : example
  let diagnostics: Diagnostic[]
  try {
    diagnostics = compile(source, options).warnings
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
    diagnostics = thrown.diagnostics
  }
  if (diagnostics.length !== 1 || diagnostics[0].code !== code)
    throw new Error(`the example of ${code} raises: ${diagnostics.map((other) => other.code)}`)
  return diagnostics[0]
}

/** Every code of the catalogue, with what the compiler really prints for its example. */
export function diagnosticsPage(): string {
  const sections = (Object.keys(catalogue) as Code[])
    .sort()
    .map((code) => `## ${code}\n\n\`\`\`text\n${formatDiagnostic(raise(code))}\n\`\`\`\n`)
  return [
    '# Diagnostic codes\n',
    'Generated from the catalogue by `pnpm run docs`. Codes are stable; messages may change.\n',
    ...sections,
  ].join('\n')
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(new URL('../docs/diagnostic-codes.md', import.meta.url), diagnosticsPage())
