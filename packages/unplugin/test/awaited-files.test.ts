import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { AwaitedFiles } from '../src/bundlers/rollup/awaited-files.js'

test('an edit to a file that was once missing is signalled, whatever the bundler hears of it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'polyshade-'))
  const path = join(folder, 'piece.wgsl')
  const awaited = new AwaitedFiles()
  vi.useFakeTimers()
  onTestFinished(() => {
    awaited.close()
    vi.useRealTimers()
    rmSync(folder, { recursive: true })
  })
  let signal = ''
  const build = (present: string[], missing: string[]) => {
    awaited.clear()
    awaited.watch({ addWatchFile: (file) => (signal = file) }, present, missing)
  }
  const isSignalled = () => {
    const before = readFileSync(signal, 'utf8')
    vi.advanceTimersByTime(1000)
    return readFileSync(signal, 'utf8') !== before
  }

  build([], [path])
  expect(isSignalled()).toBe(false)
  writeFileSync(path, 'const a = 1;')
  expect(isSignalled()).toBe(true)

  build([path], [])
  expect(isSignalled()).toBe(false)
  // The clock of a file system moves in steps.
  for (const { ctimeMs } = statSync(path); statSync(path).ctimeMs === ctimeMs; ) writeFileSync(path, 'const a = 2;')
  expect(isSignalled()).toBe(true)
})
