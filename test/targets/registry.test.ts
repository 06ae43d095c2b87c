import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { staleFiles } from '../../scripts/target-types.js'

/** The compiler's files that an entry point loads, by their paths below `src`. */
async function filesBehind(entry) {
  const absWorkingDir = fileURLToPath(new URL('../../packages/compiler/src', import.meta.url))
  const options = { absWorkingDir, bundle: true, packages: 'external', write: false, metafile: true }
  return Object.keys((await build({ ...options, entryPoints: [entry] })).metafile.inputs)
}

test('the types that list the targets are current; `pnpm targets` rewrites them', () => {
  expect(staleFiles().map(([path]) => path)).toEqual([])
})

test('the registry and the schema load no pass, printer or checker', async () => {
  const files = await filesBehind('schema/index.ts')
  expect(files.filter((file) => !/^(schema|diagnostics)\/|\/description\.ts$/.test(file)).sort()).toEqual([
    'link/constant-value.ts',
    'targets/registry.ts',
    'targets/shared/binding-map.ts',
  ])
})

test('the entry point for WGSL loads only the descriptions of the other targets', async () => {
  const others = (await filesBehind('wgsl.ts')).filter((file) => /^targets\/(?!wgsl|shared)\w+\//.test(file))
  expect(new Set(others.map((file) => file.split('/').at(-1)))).toEqual(new Set(['description.ts']))
})
