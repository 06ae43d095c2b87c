import { readFileSync } from 'node:fs'
import { compile } from '@polyshade/compiler'
import { expect, test } from 'vitest'
import { SCENE } from '../../../test/bundlers/fixtures.js'
import { FLAGS } from '../src/flags.js'
import { project } from './project.js'

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8')

test.each(Object.keys(FLAGS))('the help of %s has its flags, and examples that work', (name) => {
  const sky = SCENE.replace('fn paint', 'fn shade')
  const { run, shell } = project({
    'sky.wgsl': sky,
    'shaders/a.wgsl': sky,
    'in.spv': compile(sky, { target: 'spirv' }).code,
  })
  const { status, stdout } = run(`${name} --help`)
  expect([status, run(`help ${name}`).stdout]).toEqual([0, stdout])
  for (const flag of Object.keys(FLAGS[name])) {
    expect(stdout).toMatch(new RegExp(`--${flag}[ []`))
    expect(read('docs/command.md')).toMatch(new RegExp(`--${flag}[ \`]`))
  }
  const [, examples] = /Examples:\n(.+?)\n\n/s.exec(stdout)
  expect(shell(`set -e\n${examples.replaceAll(' --watch', '')}`).status).toBe(0)
})

test('the general help has an example of each command', () => {
  const { stdout } = project().run('-h')
  for (const name of Object.keys(FLAGS)) expect(stdout).toContain(`\n  polyshade ${name} `)
})

test('shows its version', () => {
  expect(project().run('--version').stdout).toBe(`${JSON.parse(read('package.json')).version}\n`)
})
