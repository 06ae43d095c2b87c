// Has Turborepo build each workspace package, and gathers what they built into the root package, `polyshade`.
import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gather } from './build-gather.js'
import { type WorkspacePackage, workspacePackages } from './build-manifest.js'
import { runTasks } from './turbo.js'

/** For an install from git, npm prepares the root alone and knows no workspace. These are the links that pnpm would make. */
function linkWorkspace(packages: readonly WorkspacePackage[]): void {
  for (const { folder, manifest } of packages) {
    const needed = { ...manifest.dependencies, ...manifest.devDependencies }
    for (const other of packages.filter((each) => each.manifest.name in needed)) {
      const link = join(folder, 'node_modules', other.manifest.name)
      if (existsSync(link)) continue
      mkdirSync(dirname(link), { recursive: true })
      symlinkSync(other.folder, link, 'junction')
    }
  }
}

const packages = workspacePackages()
linkWorkspace(packages)
// Standard output belongs to the command that asked for the build, such as `npm pack`.
runTasks(['build', '--output-logs=errors-only'], 'pipe')
gather(packages.filter(({ manifest }) => !manifest.private))
