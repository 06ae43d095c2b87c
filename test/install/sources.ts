// What a user can install from. Each gives the arguments for `npm install`, and works in an empty folder.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { globSync } from 'tinyglobby'
import { workspacePackages } from '../../scripts/build-manifest.js'

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url))

/** Without the checkout's own tools, which a package manager and vitest pass on. */
const STRANGER = {
  ...process.env,
  NODE_ENV: undefined,
  NODE_PATH: undefined,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(CHECKOUT))
    .join(delimiter),
}

export const run = (cwd, command, ...args) => runWith({}, cwd, command, ...args)

export function runWith(settings, cwd, command, ...args) {
  const env = { ...(cwd === CHECKOUT ? process.env : STRANGER), ...settings }
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' })
  if (status !== 0) throw error ?? new Error(`${[command, ...args].join(' ')} failed:\n${stdout}${stderr}`)
  return stdout
}

const tool = (name, ...args) => run(CHECKOUT, join(CHECKOUT, 'node_modules/.bin', name), ...args)
const tarballsIn = (folder) => globSync('*.tgz', { cwd: folder, absolute: true })

export function packRoot(folder) {
  tool('pnpm', 'pack', '--pack-destination', folder)
  return tarballsIn(folder)
}

export function packWorkspace(folder) {
  const published = workspacePackages().filter(({ manifest }) => !manifest.private)
  tool('pnpm', ...published.map(({ manifest }) => `--filter=${manifest.name}`), 'pack', '--pack-destination', folder)
  return tarballsIn(folder)
}

/** A repository of the working tree, so that what is not yet committed is tested too. */
export function commitTree(folder) {
  const files = run(CHECKOUT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')
  for (const file of files)
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(folder, file))
  const git = (...args) => run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args)
  git('init')
  git('add', '--all')
  git('commit', '--no-gpg-sign', '--no-verify', '--message', 'The working tree')
  return [`git+${pathToFileURL(folder)}`]
}
