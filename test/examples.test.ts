import { execFileSync, execSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { compile } from 'polyshade/compiler'
import { globSync } from 'tinyglobby'
import { expect, test } from 'vitest'

const EXAMPLES = fileURLToPath(new URL('../examples', import.meta.url))
const read = (...path) => readFileSync(join(...path), 'utf8')

test.each([
  ['vite', 'sunset.wgsl', '#version 300 es'],
  ['webpack', 'julia.wgsl', '160u'],
  ['esbuild', 'sunflower.wgsl', '600.0'],
])('the %s example builds', (name, shader, expected) => {
  const cwd = join(EXAMPLES, name)
  rmSync(join(cwd, 'dist'), { recursive: true, force: true })
  const PATH = join(cwd, 'node_modules/.bin') + delimiter + process.env.PATH
  execSync(JSON.parse(read(cwd, 'package.json')).scripts.build, { cwd, env: { ...process.env, PATH }, stdio: 'pipe' })

  const [script] = globSync('dist/**/*.js', { cwd })
  for (const text of ['metal_stdlib', 'SV_Position', expected]) expect(read(cwd, script)).toContain(text)
  expect(JSON.parse(read(cwd, `${script}.map`)).sourcesContent).toContain(read(cwd, 'src', shader))
})

test('the demo prints the shaders of its bundle', () => {
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'demo.ts'], { cwd: EXAMPLES, encoding: 'utf8' })
  const source = read(EXAMPLES, 'vite/src/sunset.wgsl')
  for (const target of ['wgsl', 'msl', 'hlsl', 'glsl'])
    expect(output).toContain(compile(source, { target, ...(target === 'glsl' && { entryPoint: 'shade' }) }).code)
})
