// For an install from git, npm installs the root's dependencies alone. Turborepo and pnpm are not among them, since they
// are larger than all the rest together. Build scripts say `node --import tsx`, because the command `tsx` opens a socket,
// and pnpm's temporary folder has too long a path for one.
import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { WorkspacePackage } from './build-manifest.js'

/** Builds the published packages, each after those that it needs. */
export function buildWithoutWorkspace(packages: readonly WorkspacePackage[]): void {
  const seen = new Set<WorkspacePackage>()
  const build = (own: WorkspacePackage): void => {
    if (seen.has(own)) return
    seen.add(own)
    const { dependencies, devDependencies, scripts } = own.manifest
    const needed = { ...dependencies, ...devDependencies }
    for (const other of packages.filter(({ manifest }) => manifest.name in needed)) {
      link(own, other)
      build(other)
    }
    if (scripts?.build) execSync(scripts.build, { cwd: own.folder, stdio: ['ignore', process.stderr, 'inherit'] })
  }
  packages.filter(({ manifest }) => !manifest.private).forEach(build)
}

/** The link that pnpm would make. */
function link(user: WorkspacePackage, used: WorkspacePackage): void {
  const path = join(user.folder, 'node_modules', used.manifest.name)
  if (existsSync(path)) return
  mkdirSync(dirname(path), { recursive: true })
  symlinkSync(used.folder, path, 'junction')
}
