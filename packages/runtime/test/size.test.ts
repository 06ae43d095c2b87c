import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'

function bundled(contents) {
  const resolveDir = fileURLToPath(new URL('../src', import.meta.url))
  const options = { stdin: { contents, resolveDir }, bundle: true, minify: true, format: 'esm', write: false }
  return buildSync(options).outputFiles[0].text
}

test.each([
  ['createProgram', 3500],
  ['createProgram, createKernel, createStorage', 8000],
  ['pickVariant', 1000],
])('%s is under %i bytes gzipped', (name, limit) => {
  expect(gzipSync(bundled(`export { ${name} } from './index.ts'`)).length).toBeLessThan(limit)
})

test('an app gets only what it imports', () => {
  const picking = bundled("export { pickVariant } from './index.ts'")
  const linking = bundled("export { createProgram } from './index.ts'")
  expect([picking, linking].map((code) => code.includes('requestAdapter'))).toEqual([true, false])
  expect(linking).not.toMatch(/drawArrays|fenceSync/)
  expect([picking, linking].map((code) => code.includes('linkProgram'))).toEqual([false, true])
})
