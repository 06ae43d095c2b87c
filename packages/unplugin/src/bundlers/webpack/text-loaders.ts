import { rivalMessage } from '../../module/quoting.js'
import { type Context, problem } from './load.js'

const TEXT_LOADER = /\b(?:raw|text|string|file|url|glsl|wgsl|shader)-loader\b/

/** A loader's package, or else its file. */
const nameOf = ({ path }: { path: string }): string =>
  /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll('\\', '/'))?.[1] ?? path

/** For our check, which runs last: the loaders that have run since the one that made the module. */
export function loadersBetween({ loaders, loaderIndex }: Context): string[] {
  const earlier = loaders.slice(loaderIndex + 1).map(nameOf)
  return earlier.slice(0, earlier.indexOf('unplugin'))
}

/** A loader cannot see what the later ones make of its module, so the plain loader goes by their names. */
export function laterTextLoaders({ loaders = [], loaderIndex }: Context): string[] {
  return loaders
    .slice(0, loaderIndex)
    .map(nameOf)
    .filter((name) => TEXT_LOADER.test(name))
}

export function refuseLoaders(context: Context, id: string, names: readonly string[]): void {
  if (names.length > 0)
    context.emitError(problem(rivalMessage(id, `the loader ${names.map((name) => `'${name}'`).join(' or ')}`)))
}
