// Measures what an install from git fetches, with caches that start empty.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './sources.js'

const bytesOf = (kibibytes) => Number.parseInt(kibibytes, 10) * 1024

/** `settings` has npm or pnpm keep its downloads in `folder`, which is empty. Call `read` after the install. */
export function meterIn(folder) {
  const [shell, log, cache] = ['shell', 'unpacked', 'cache'].map((name) => join(folder, name))
  // The clone is gone once the install is over, so the shell that runs its build has to measure it.
  const script = `#!/bin/sh\n[ -f pnpm-lock.yaml -a -d scripts ] && du -sk node_modules >> '${log}'\nexec /bin/sh "$@"\n`
  writeFileSync(shell, script, { mode: 0o755 })
  return {
    settings: { npm_config_script_shell: shell, npm_config_cache: cache, XDG_CACHE_HOME: cache, XDG_DATA_HOME: cache },
    read: () => ({
      downloaded: bytesOf(run(folder, 'du', '-sk', cache)),
      unpacked: Math.max(...readFileSync(log, 'utf8').trim().split('\n').map(bytesOf)),
    }),
  }
}
