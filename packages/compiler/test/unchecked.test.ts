// Pieces that hold the lines of the app's own preprocessor.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { linked } from './linking.js'

/** The lines that a preprocessor keeps. */
function preprocessed(text, given) {
  const defined = new Set(given)
  const open = []
  const kept = []
  for (const line of text.split(/\r?\n/).map((line) => line.trim())) {
    const [word, name] = line.split(' ')
    const holds = defined.has(name) !== (word === '#ifndef')
    if (word === '#ifdef' || word === '#ifndef') open.push({ isOn: holds, wasOn: holds })
    else if (word === '#endif') open.pop()
    else if (word === '#else' || word === '#elifdef') {
      const group = open.at(-1)
      group.isOn = !group.wasOn && (word === '#else' || holds)
      group.wasOn ||= group.isOn
    } else if (line !== '' && open.every(({ isOn }) => isOn)) {
      if (word === '#define') defined.add(name)
      else kept.push(line)
    }
  }
  expect(open).toEqual([])
  return kept
}

const unchecked = async (files) => (await linked(files, { unchecked: true })).text

test('a directive stays under its #ifdef', async () => {
  const head = '#ifdef HALF\nenable f16;\nalias Real = f16;\n#else\nalias Real = f32;\n#endif\n'
  expect(await unchecked({ 'main.wgsl': `${head}#include "a"`, 'a.wgsl': 'const A = 1;\n' })).toBe(
    `${head}const A = 1;\n`,
  )
})

test('a directive that must move takes its #ifdef along', async () => {
  const text = await unchecked({
    'main.wgsl': 'const M = 1;\r\n#ifdef LOW\r\n#else // high\r\n#include "a"\r\n#endif\r\nenable subgroups;',
    'a.wgsl': '#ifndef A_H\n#define A_H\n#ifdef HALF\nenable f16;\n#endif\nconst A = 1;\n#endif',
  })
  expect(preprocessed(text, ['HALF'])).toEqual(['enable f16;', 'enable subgroups;', 'const M = 1;', 'const A = 1;'])
  expect(preprocessed(text, [])).toEqual(['enable subgroups;', 'const M = 1;', 'const A = 1;'])
  expect(preprocessed(text, ['HALF', 'LOW'])).toEqual(['enable subgroups;', 'const M = 1;'])
})

test('an include guard does not make a file come twice', async () => {
  const text = await unchecked({
    'main.wgsl': '#include "a"\n#include "b"',
    'a.wgsl': '#ifndef A_H\n#define A_H\n#include "b"\n#endif',
    'b.wgsl': 'const B = 1;',
  })
  expect(preprocessed(text, [])).toEqual(['const B = 1;'])
})

test('branches may each open the same function', async () => {
  const main = '#ifdef A\nfn f(a: f32) {\n#else\nfn f() {\n#endif\n}\n#include "b"\n#include "b"'
  const text = await unchecked({ 'main.wgsl': main, 'b.wgsl': 'const B = 1;' })
  expect(preprocessed(text, [])).toEqual(['fn f() {', '}', 'const B = 1;'])
})

test('whichever branches are kept, a file that they include is there once, and no other', async () => {
  const name = fc.constantFrom('A', 'B', 'C')
  const linesOf = (files) =>
    fc.letrec((tie) => ({
      lines: fc
        .array(fc.oneof({ maxDepth: 2 }, fc.constantFrom(...files.map((file) => `#include "${file}"`)), tie('group')), {
          maxLength: 3,
        })
        .map((lines) => lines.join('\n')),
      group: fc
        .tuple(
          name,
          tie('lines'),
          fc.option(fc.tuple(name, tie('lines')), { freq: 2 }),
          fc.option(tie('lines'), { freq: 2 }),
        )
        .map(([first, lines, elif, otherwise]) =>
          [
            `#ifdef ${first}\n${lines}`,
            ...(elif ? [`#elifdef ${elif.join('\n')}`] : []),
            ...(otherwise === null ? [] : [`#else\n${otherwise}`]),
            '#endif',
          ].join('\n'),
        ),
    })).lines

  const property = fc.asyncProperty(linesOf(['a', 'b']), linesOf(['b']), async (main, a) => {
    const text = await unchecked({ 'main.wgsl': main, 'a.wgsl': `${a}\nconst a = 1;`, 'b.wgsl': 'const b = 1;' })
    for (let bits = 0; bits < 8; bits++) {
      const defined = ['A', 'B', 'C'].filter((_, i) => (bits >> i) & 1)
      const asked = new Set(preprocessed(main, defined))
      if (asked.has('#include "a"')) for (const line of preprocessed(a, defined)) asked.add(line)
      const expected = [...asked].map((line) => `const ${line.at(-2)} = 1;`)
      expect(preprocessed(text, defined).sort()).toEqual(expected.sort())
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 150 })
})
