import { checkOptions } from '../../check-options.js'
import { ShaderLoader } from '../../loader.js'
import type { ModuleCode } from '../../module/module-code.js'
import type { Options } from '../../options.js'
import { type Context, problem, WebpackModules } from './load.js'
import { laterTextLoaders, refuseLoaders } from './text-loaders.js'

/** By mode and options. Turbopack hands each call its own copy of the options, so they are known by a digest. */
const known = new Map<string, WebpackModules>()

/** All that the plugin does that needs no hook of the bundler. Gives nothing for a file that is not ours. */
export async function loadPlainly(context: Context): Promise<ModuleCode | undefined> {
  const { resourcePath, resourceQuery, rootContext, mode, _module } = context
  const modules = modulesFor(context.getOptions() as Options, mode)
  const { loader } = modules
  // The type is that of `new URL()`.
  if (!loader.handles(resourcePath + resourceQuery, rootContext) || _module?.type === 'asset/resource') return undefined

  // A loader is not told the importer, so a dependency's import is known by where the shader lies.
  const query = loader.queryOf(resourcePath + resourceQuery, resourcePath, rootContext)
  refuseLoaders(context, resourcePath + resourceQuery, laterTextLoaders(context))
  return modules.load(context, resourcePath + query)
}

function modulesFor(options: Options, mode: Context['mode']): WebpackModules {
  const loader = new ShaderLoader(checked(options))
  const key = `${mode} ${loader.fingerprint}`
  const modules = known.get(key) ?? new WebpackModules(loader)
  known.set(key, modules)
  return modules
}

/** The fault is in the configuration, where our stack would not help. */
function checked(options: Options): Options {
  try {
    checkOptions(options)
  } catch (error) {
    throw problem((error as Error).message)
  }
  if (options.dts)
    throw problem("polyshade: a loader cannot write declarations; remove the option 'dts', and run `polyshade types`")
  return options
}
