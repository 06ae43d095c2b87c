import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { ROOT } from './build-manifest.js'

/**
 * Has Turborepo run tasks in the workspace's packages, and ends this process if one fails. With `pipe`, the output is
 * shown only then.
 */
export function runTasks(args: readonly string[], stdio: 'inherit' | 'pipe'): void {
  const command = [createRequire(import.meta.url).resolve('turbo/bin/turbo'), 'run', '--filter=./packages/*', ...args]
  // turbo.json has no setting for this.
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' }
  const { status, output } = spawnSync(process.execPath, command, { cwd: ROOT, env, stdio })
  if (status === 0) return
  console.error(output.join(''))
  process.exit(status ?? 1)
}
