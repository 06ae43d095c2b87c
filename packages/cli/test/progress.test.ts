import { afterEach, expect, test, vi } from 'vitest'
import { Reporter } from '../src/reporter.js'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

/** What a run over five items prints on stderr, if each takes this long. */
async function progressOf(milliseconds, { isTTY = false, isQuiet = false } = {}) {
  let printed = ''
  vi.useFakeTimers({ toFake: ['performance'] })
  vi.stubGlobal('process', { ...process, env: {}, stderr: { isTTY, write: (text) => (printed += text) } })
  const reporter = Object.assign(new Reporter(), { isQuiet })
  await reporter.attemptEach('building', [1, 2, 3, 4, 5], () => vi.advanceTimersByTime(milliseconds))
  return printed
}

test('a short run, or a quiet one, shows no progress', async () => {
  expect(await progressOf(10, { isTTY: true })).toBe('')
  expect(await progressOf(5000, { isQuiet: true })).toBe('')
})

test('a log gets a line now and then', async () => {
  expect(await progressOf(2000)).toBe('building 3 of 5\nbuilding 5 of 5\n')
})

test('a terminal gets one line, which is rewritten and at last erased', async () => {
  expect((await progressOf(200, { isTTY: true })).split('\r\x1b[K')).toEqual([
    '',
    'building 3 of 5',
    'building 5 of 5',
    '',
  ])
})
