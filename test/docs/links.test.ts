import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { anchorsOf, linksOf, PAGES, ROOT } from './pages.js'

const destinationsOf = (page) =>
  linksOf(page)
    .filter((link) => !link.startsWith('https://'))
    .map((link) => {
      const [path, anchor] = link.split('#')
      return { link, anchor, file: path ? posix.join(posix.dirname(page), path) : page }
    })

test.each(PAGES)('the links of %s resolve', (page) => {
  const isBroken = ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor))
  expect(destinationsOf(page).filter(isBroken)).toEqual([])
})

test('the README leads to every page of the manual', () => {
  const reached = new Set(['README.md'])
  for (const page of reached) for (const { file } of destinationsOf(page)) if (PAGES.includes(file)) reached.add(file)
  expect(PAGES.filter((page) => page.startsWith('docs/') && !reached.has(page))).toEqual([])
})
