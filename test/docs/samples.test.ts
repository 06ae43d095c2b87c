import { describe, expect, test } from 'vitest'
import { checkOf } from './checks.js'
import { PAGES, samplesOf } from './pages.js'

for (const page of PAGES) {
  const samples = samplesOf(page).filter(({ language }) => language !== 'text')
  if (samples.length === 0) continue
  const named = Object.fromEntries(samples.flatMap(({ name, text }) => (name ? [[name, text]] : [])))

  describe(page, () => {
    test('has a check for every sample', () => expect(samples.filter((sample) => !checkOf(sample))).toEqual([]))
    for (const check of new Set(samples.map(checkOf).filter(Boolean)))
      test(check.name, () =>
        check(
          samples.filter((sample) => checkOf(sample) === check),
          named,
        ),
      )
  })
}

test.each([
  ['wgsl', undefined, 'const a = b;', 'unknown-identifier'],
  ['js', undefined, `import { Scene } from './sky.wgsl'\nScene.pack({ tim: 0 })`, "'tim'"],
  ['js', undefined, `export { default } from './sky.wgsl?entry=nothing&msl'`, 'nothing'],
  ['js', undefined, `import { compile } from 'polyshade/compiler'\ncompile(body, { target: 'glsl' })`, 'entry point'],
  ['ts', undefined, `import { expect, test } from 'vitest'\ntest('it', () => expect(1).toBe(2))`, 'to be 2'],
  ['js', 'build.js', '', 'to contain'],
  ['json', undefined, '{ "compilerOptions": { "types": ["polyshade/klient"] } }', 'klient'],
  ['toml', undefined, '[package]\nedition = "2026_pre"\nroot = "./elsewhere"', 'wave'],
  ['sh', undefined, 'polyshade build sky.wgsl --target metal --out-dir out', 'unknown target'],
  ['sh', undefined, 'pnpm nothing', 'pnpm nothing'],
])('a wrong %s sample fails: %s %j', async (language, name, text, reason) => {
  const sample = { language, name, text }
  await expect(async () => checkOf(sample)([sample], {})).rejects.toThrow(reason)
})
