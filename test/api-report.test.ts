import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { apiReport, REPORT } from '../scripts/api-report.js'
import { createProject, removeProject } from './bundlers/project.js'

test('the report of the public API is current; `pnpm api` rewrites it', () => {
  expect(apiReport()).toBe(readFileSync(REPORT, 'utf8').replaceAll('\r\n', '\n'))
})

test('a report holds what an export leads to, and nothing else', () => {
  const root = createProject({
    'package.json': JSON.stringify({ name: 'kit', type: 'module', exports: { './a': { types: './dist/a.d.ts' } } }),
    'dist/a.d.ts': "export { run } from './b.js'",
    'dist/b.d.ts': `
      import type { Plugin } from 'vite'
      /** A comment. */
      export declare function run(job: Job): Plugin
      export interface Job { size: import('./c.js').Size }
      export interface Hidden {}`,
    'dist/c.d.ts': 'export type Size = 1 | 2',
  })
  onTestFinished(() => removeProject(root))
  expect(apiReport(root).trim().split('\n\n').slice(1)).toEqual([
    '==== kit/a ====',
    'export run',
    "import type { Plugin } from 'vite';",
    'interface Job {\n    size: Size;\n}',
    'type Size = 1 | 2;',
    'function run(job: Job): Plugin;',
  ])
})
