// Copies what the workspace packages have built into the root's `dist`. Nothing is compiled again, and there is one copy
// of the compiler, so `ShaderError` and `Shader` are the same for all who import it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { globSync } from 'tinyglobby'
import { filesReachedFrom } from './build-imports.js'
import { entriesOf, ROOT, readManifest, untypedEntriesOf, type WorkspacePackage } from './build-manifest.js'

const DIST = join(ROOT, 'dist')

/** One export, as its workspace package and as the root have it. */
interface Export {
  readonly own: { readonly specifier: string; readonly code: string; readonly types: string }
  readonly root: { readonly specifier: string; readonly code: string }
}

const typesFolderOf = (folder: string): string => join(DIST, 'types', basename(folder), 'src')
const typesPathOf = (folder: string, file: string): string =>
  join(typesFolderOf(folder), relative(join(folder, 'dist'), file))

/** The root exports the same thing where it names the same declarations. */
function exportsOf({ folder, manifest }: WorkspacePackage): Export[] {
  const root = readManifest(ROOT)
  return entriesOf(manifest).map(({ subpath, code, types }) => {
    const own = { specifier: manifest.name + subpath.slice(1), code: join(folder, code), types: join(folder, types) }
    // Only the other packages import it, and they do so by its file.
    if (subpath === './internal')
      return { own, root: { specifier: own.specifier, code: `${basename(folder)}-internal.js` } }
    const same = entriesOf(root).find((entry) => join(ROOT, entry.types) === typesPathOf(folder, own.types))
    if (!same) throw new Error(`the root's package.json has no export for ${own.specifier}`)
    return { own, root: { specifier: root.name + same.subpath.slice(1), code: basename(same.code) } }
  })
}

/** Gives a function that copies a file, with these specifiers renamed. */
function copier(specifiers: ReadonlyMap<string, string>): (from: string, to: string) => void {
  const renamed = (specifier: string): string => specifiers.get(specifier) ?? specifier
  const pattern = new RegExp(`(?<=["'])(?:${[...specifiers.keys()].join('|')})(?=["'])`, 'g')
  return (from, to) => {
    mkdirSync(dirname(to), { recursive: true })
    writeFileSync(to, readFileSync(from, 'utf8').replace(pattern, renamed))
  }
}

/** Takes only what the entries lead to, since Turborepo restores a build over what an earlier one left. */
export function gather(packages: readonly WorkspacePackage[]): void {
  const all = packages.flatMap(exportsOf)
  const codeNames = new Map(all.map(({ own, root }) => [own.code, root.code]))
  const specifiers = new Map(all.map(({ own, root }) => [own.specifier, `./${root.code}`]))
  for (const { manifest } of packages)
    for (const { subpath, code } of untypedEntriesOf(manifest))
      specifiers.set(manifest.name + subpath.slice(1), `./${basename(code)}`)
  const copyCode = copier(specifiers)
  const copyTypes = copier(new Map(all.map(({ own, root }) => [own.specifier, root.specifier])))

  rmSync(DIST, { recursive: true, force: true })
  for (const { folder, manifest } of packages) {
    const entries = exportsOf({ folder, manifest }).map(({ own }) => own)
    const untyped = [...Object.values(manifest.bin ?? {}), ...untypedEntriesOf(manifest).map(({ code }) => code)]
    const find = (pattern: string): string[] => globSync(pattern, { cwd: folder, absolute: true })
    const code = filesReachedFrom(
      [...untyped.map((file) => join(folder, file)), ...entries.map(({ code }) => code)],
      '.js',
    )
    const types = filesReachedFrom(
      entries.map(({ types }) => types),
      '.d.ts',
    )

    for (const file of [...code, ...find('dist/*-licenses.txt')])
      copyCode(file, join(DIST, codeNames.get(file) ?? basename(file)))
    for (const file of types) copyTypes(file, typesPathOf(folder, file))
    for (const file of find('*.d.ts')) copyTypes(file, join(DIST, basename(file)))
  }
}
