import { spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { createProject, removeProject } from '../bundlers/project.js'
import { APP } from './app.js'
import { ROOT } from './pages.js'

/** The app with these files, and with the built package and all the repository's tools installed. */
export function appWith(files) {
  const inApp = Object.entries({ ...APP, ...files }).map(([name, text]) => [`app/${name}`, text])
  const above = createProject(Object.fromEntries(inApp))
  onTestFinished(() => removeProject(above))
  symlinkSync(join(ROOT, 'node_modules'), join(above, 'node_modules'))
  const root = join(above, 'app')
  const bin = join(root, 'node_modules/.bin')
  mkdirSync(bin)
  symlinkSync(ROOT, join(root, 'node_modules/polyshade'))
  symlinkSync(join(ROOT, 'bin/polyshade.js'), join(bin, 'polyshade'))
  symlinkSync(join(ROOT, 'node_modules/typescript/bin/tsc'), join(bin, 'tsc'))

  const env = { PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter) }
  return {
    root,
    /** Runs a shell script, which must succeed. */
    run(script) {
      const options = { cwd: root, env, encoding: 'utf8', timeout: 50_000 }
      const { status, stdout, stderr } = spawnSync('bash', ['--norc', '-e', '-o', 'pipefail', '-c', script], options)
      expect(status, `${script}\n${stdout}${stderr}`).toBe(0)
    },
  }
}
