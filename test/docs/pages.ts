import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import GithubSlugger from 'github-slugger'
import { marked } from 'marked'
import { globSync } from 'tinyglobby'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const PAGES = globSync('**/*.md', { cwd: ROOT, ignore: ['**/node_modules/**', '**/dist/**'] }).sort()

function tokensOf(page, ...types) {
  const found = []
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token)
  })
  return found
}

/** A sample's file name follows its language, or stands in a comment on its first line. */
export const samplesOf = (page) =>
  tokensOf(page, 'code').map(({ lang = '', text }) => {
    const [language, name = /^\/\/ ([\w./-]+\.\w+)(?: \(.*\))?$/.exec(text.split('\n')[0])?.[1]] = lang.split(' ')
    return { language, name, text }
  })

export const linksOf = (page) => tokensOf(page, 'link', 'image').map(({ href }) => href)

export function anchorsOf(page) {
  const slugger = new GithubSlugger()
  return tokensOf(page, 'heading').map(({ text }) => slugger.slug(text))
}
