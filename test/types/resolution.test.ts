import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { readManifest } from '../../scripts/build-manifest.js'
import { installedProject } from './project.js'

const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url))
const FOLDERS = ['.', ...readdirSync(`${REPOSITORY}/packages`).map((name) => `packages/${name}`)]

const typedExportsOf = ({ exports = {} }) =>
  Object.entries(exports).flatMap(([subpath, { types }]) => (types ? [[subpath.slice(2), types]] : []))

// `moduleResolution: node` does not read `exports`.
test.each(FOLDERS)('%s names the types of each export outside `exports` too', (folder) => {
  const manifest = readManifest(`${REPOSITORY}/${folder}`)
  const named = { ...(manifest.types && { '': [manifest.types] }), ...manifest.typesVersions?.['*'] }
  const exported = folder === '.' || !manifest.private ? typedExportsOf(manifest) : []
  expect(named).toEqual(Object.fromEntries(exported.map(([subpath, types]) => [subpath, [types]])))
})

test('every entry is typed under `moduleResolution: node`', () => {
  const imports = typedExportsOf(readManifest(REPOSITORY)).map(
    ([subpath], i) => `import type * as entry${i} from 'polyshade/${subpath}'`,
  )
  const { typecheck } = installedProject({
    'src/app.ts': `${imports.join('\n')}
      import { createProgram } from 'polyshade/runtime'
      import polyshade from 'polyshade/vite'
      import sky from './sky.wgsl?glsl'
      export const start = (gl: WebGL2RenderingContext) => createProgram(gl, sky)
      // @ts-expect-error
      polyshade({ target: 'metal' })
      // @ts-expect-error
      sky.entryPoints[0].nothing`,
  })
  const options = { module: 'esnext', moduleResolution: 'node', lib: ['es2023', 'dom'], skipLibCheck: true }
  // As when the package is copied into node_modules, and not linked.
  expect(typecheck('5.9', { ...options, preserveSymlinks: true })).toEqual([])
})
