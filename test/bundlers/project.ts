import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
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

export function removeProject(root: string): void {
  rmSync(root, { recursive: true, force: true, maxRetries: 3 })
}
