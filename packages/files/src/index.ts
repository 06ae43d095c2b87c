export type { Reads } from './dependencies.js'
export { DiskHost, type DiskSettings, expandAlias, type Resolver } from './disk-host.js'
export { linkFile } from './link-file.js'
export { makeFolder } from './make-folder.js'
export { namedFiles } from './named-files.js'
export { nearestFile } from './nearest-file.js'
export { foldersAbove, resolveAsNode } from './packages.js'
export { isInDependency, SHADER_FILE, withSlashes } from './paths.js'
export { type FileFilter, matchingAny } from './patterns.js'
export { PROJECT_FILE, ProjectFile, projectFileOf, type Surroundings } from './project-file.js'
export {
  isLinkFailure,
  isTargetCondition,
  type Language,
  ShaderLinker,
  testsTarget,
} from './shader-linker.js'
