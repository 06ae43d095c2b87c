import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { withCopyOf } from '../browser/examples/apps.js'

const FAULTY = `import { test } from 'vitest'
import { outer } from './faulty.wgsl?strict&js'
// A shader's text runs none of its lines.
import './noise.wgsl'
import './faulty.wgsl?msl'
test('fails', () => outer(5))`

const FAULTY_SHADER = `#include "./inner.wgsl"
fn outer(i: u32) -> f32 {
  let found = inner(i);
  return found;
}`

const INNER = `fn inner(i: u32) -> f32 {
  if i == 0 {
    return 0;
  }
  return array(1.0, 2.0)[i];
}`

test('Vitest passes the example, names WGSL lines in a failure, and reports those that ran', () =>
  withCopyOf('testing', (root) => {
    const added = { 'faulty.test.ts': FAULTY, 'faulty.wgsl': FAULTY_SHADER, 'inner.wgsl': INNER }
    for (const [name, text] of Object.entries(added)) writeFileSync(join(root, 'src', name), text)
    const flags = ['--coverage', '--coverage.reportOnFailure', '--coverage.reporter=lcovonly', '--maxWorkers=1']
    const { stdout, stderr } = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...flags], {
      cwd: root,
      encoding: 'utf8',
      env: { NO_COLOR: '1' },
    })
    expect(stdout).toContain('1 failed | 12 passed')
    expect(stderr).toMatch(/inner src\/inner\.wgsl:5:\d+\n.*outer src\/faulty\.wgsl:3:\d+/s)

    const records = readFileSync(join(root, 'coverage/lcov.info'), 'utf8').split('end_of_record')
    function linesOf(name, count) {
      const record = records.find((text) => text.includes(`SF:src/${name}\n`))
      return Array.from(record.matchAll(new RegExp(`^DA:(\\d+),${count}`, 'gm')), ([, line]) => Number(line))
    }
    expect(linesOf('noise.wgsl', '0')).toEqual([22])
    expect(linesOf('noise.wgsl', '[1-9]')).toEqual([
      3, 4, 5, 6, 11, 12, 13, 14, 15, 20, 24, 25, 26, 27, 28, 29, 31, 38, 39,
    ])
    expect(linesOf('prefix-sum.wgsl', '0')).toEqual([])
    expect([linesOf('inner.wgsl', '0'), linesOf('inner.wgsl', '[1-9]')]).toEqual([[3], [2, 5]])
  }))
