import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

export type Files = Record<string, string>

export function createProject(files: Files): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'polyshade-')))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), text)
  }
  return root
}

/** A watcher takes a file that was written just before it started for a change, and builds again during the first edit. */
export function backdate(root: string): void {
  const earlier = new Date(Date.now() - 60_000)
  for (const name of ['.', ...readdirSync(root, { recursive: true, encoding: 'utf8' })])
    utimesSync(join(root, name), earlier, earlier)
}

export function removeProject(root: string): void {
  rmSync(root, { recursive: true, force: true, maxRetries: 3 })
}
