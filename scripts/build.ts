// Builds each workspace package, and gathers what they built into the root package, `polyshade`.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { gather } from './build-gather.js'
import { ROOT, workspacePackages } from './build-manifest.js'
import { buildWithoutWorkspace } from './build-without-workspace.js'
import { runTasks } from './turbo.js'

const packages = workspacePackages()
const isWorkspaceInstalled = existsSync(join(ROOT, 'tools/node_modules'))
// Standard output belongs to the command that asked for the build, such as `npm pack`.
if (isWorkspaceInstalled) runTasks(['build', '--output-logs=errors-only'], 'pipe')
else buildWithoutWorkspace(packages)
gather(packages.filter(({ manifest }) => !manifest.private))
