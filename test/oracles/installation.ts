// Where install.sh puts the outside judges, and which versions they are.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

export const PREFIX =
  process.env.ORACLES ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'polyshade-oracles')

export function installed(path: string): string {
  const full = join(PREFIX, path)
  if (!existsSync(full)) throw new Error(`${full} is missing: run test/oracles/install.sh`)
  return full
}

/** Names each package of the environment with its version and build. */
export const condaVersion = (name: string): string => readdirSync(installed(`${name}/conda-meta`)).join()

/** What gcc needs to build with the environment's headers and libraries. */
export function condaFlags(name: string): string[] {
  const libraries = installed(`${name}/lib`)
  return [`-I${installed(`${name}/include`)}`, `-L${libraries}`, `-Wl,-rpath,${libraries}`]
}

export const debianVersion = (...names: string[]): string =>
  execFileSync('dpkg-query', ['--show', ...names], { encoding: 'utf8' })

export const npmVersion = (name: string): string =>
  JSON.parse(readFileSync(new URL(`../../node_modules/${name}/package.json`, import.meta.url), 'utf8')).version

/** Puts off the work until it is needed, so that a suite needs only the judges that it asks. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}
