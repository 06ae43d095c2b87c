import { basename } from 'node:path'
import { likelyExports, type PackingCode, packingCode } from '@polyshade/codegen'
import {
  type AnyTarget,
  type LinkedSource,
  type OutputEntryPoint,
  type Reflection,
  type Shader,
  sourceMapOf,
} from '@polyshade/compiler/wgsl'
import type { Reads, Resolver } from '@polyshade/files'
import { descriptionOf, formatQuery, type Query, STAGES } from '@polyshade/options'
import { type Options, variantsOf } from '../options.js'
import { outputsOf, type Variant } from '../variant.js'
import { type HotApi, hotUpdates, NO_UPDATES } from './hot-updates.js'
import { ModuleBuilder, type ModuleCode } from './module-code.js'
import { onceEach } from './once-each.js'
import { originsOf } from './origins.js'
import { jsonValue } from './string-literal.js'

/** What a module needs to know of a bundler's configuration. */
export interface BuildSettings {
  root: string
  sourceMap: boolean
  development: boolean
  /** For the aliases and packages that a shader names. */
  resolver: Resolver
  /** Only in a dev server that replaces modules. */
  hot?: HotApi
  /** Only in a dev server that keeps some files from its pages: why these may not be used, if they may not. */
  refusalOf?: (reads: Reads) => Promise<string | undefined>
  /** Only in a bundler that puts off writing what may be shaken out. */
  writer?: ExportWriter
}

/** Gives the code of the exports that few apps use. */
export interface ExportWriter {
  data(name: string, value: object): string
  packers(reflection: Reflection): PackingCode
}

export interface Translation {
  target: AnyTarget
  /** The target of the import that holds its code. */
  form: AnyTarget
  query: Query
  variant: Variant
}

/** One import of a shader, with its one variant or its set of them. */
export interface Compiled {
  shader: Shader
  text: string
  query: Query
  reflection: Reflection
  variants: Translation[]
}

const dataCode = onceEach<object, string>(jsonValue)
const AT_ONCE: ExportWriter = { data: (_, value) => dataCode(value), packers: onceEach(packingCode) }

/** The JavaScript module for one import. Each export is a plain value, so an unused one is shaken out. */
export function generateModule(compiled: Compiled, options: Options, settings: BuildSettings): ModuleCode {
  const { shader, text, query, reflection, variants } = compiled
  const [{ target, form, variant }] = variants
  if (query.chunk)
    return { code: `export { default } from ${specifierOf(shader, target, { ...query, chunk: false })};\n` }
  const isSet = query.form === 'variants' || query.form === 'lazy-variants'
  if (!isSet && form !== target) {
    const specifier = specifierOf(shader, form, query)
    return { code: `export * from ${specifier};\nexport { default, onUpdate } from ${specifier};\n` }
  }

  const writer = writerOf(settings)
  const module = new ModuleBuilder(options.sourceMap ?? settings.sourceMap)
  if (isSet) declareSet(module, compiled, options, settings)
  else {
    const script = scriptOf(target, variant)
    if (script) module.startWith(script)
    module.declare('entryPoints', writer.data('entryPoints', entryPointsOf(variant)))
    if ('stages' in variant) declareProgram(module, variant, settings)
    else if (!script) module.declareOutput('default', variant.output)
  }
  return finishModule(module, text, reflection, settings)
}

export const writerOf = ({ writer = AT_ONCE }: BuildSettings): ExportWriter => writer

/** Adds the exports that every checked shader has alike. */
export function finishModule(
  module: ModuleBuilder,
  text: string,
  reflection: Reflection,
  settings: BuildSettings,
): ModuleCode {
  const writer = writerOf(settings)
  module.declare('reflection', writer.data('reflection', reflection))
  const { functions, exports } = writer.packers(reflection)
  module.append(functions)
  for (const [name, packer] of exports) module.declare(module.freeName(name), packer, `$$${name}`)
  if (!settings.hot) return module.finish(NO_UPDATES)
  return module.finish(hotUpdates(settings.hot, module.namespace(), text, reflection))
}

/** The module for an unchecked piece, of which nothing is known but its text. */
export function generatePiece(source: LinkedSource, options: Options, settings: BuildSettings): ModuleCode {
  const sourceMap = options.sourceMap ?? settings.sourceMap
  const module = new ModuleBuilder(sourceMap)
  module.declareOutput('default', { code: source.text, map: sourceMap ? sourceMapOf(source) : undefined })
  if (!settings.hot) return module.finish(NO_UPDATES)
  return module.finish(hotUpdates(settings.hot, module.namespace(), source.text, { bindings: [], structs: [] }))
}

/** Stands in for a shader that failed, with every export, so that its importers add no errors of their own. */
export function failedModule(options: Options, reads?: Reads): string {
  const own: string[] = [...STAGES, ...variantsOf(options)]
  const likely = likelyExports([...(reads?.texts.values() ?? [])].join('\n'))
  const packers = likely.map((name) => `reflection as ${own.includes(name) ? `${name}$` : name}`)
  return `export let ${own.join(', ')}, entryPoints, reflection, onUpdate;
export { ${packers.join(', ')} };
export default undefined;
throw new Error("polyshade: this shader did not compile; see the build's errors");
`
}

/** The output, if it is a module itself. */
function scriptOf(target: AnyTarget, variant: Variant): ModuleCode | undefined {
  if (descriptionOf(target).output.kind !== 'module') return undefined
  const [{ code, map }] = outputsOf(variant)
  return typeof code === 'string' ? { code, map } : undefined
}

function declareProgram(
  module: ModuleBuilder,
  { stages, library }: Extract<Variant, { stages: unknown }>,
  { development, root }: BuildSettings,
): void {
  for (const stage of STAGES) {
    const output = stages.get(stage)
    if (output) module.declareOutput(stage, output)
    else module.declare(stage, 'undefined')
  }
  if (library) module.defineOutput('library', library)
  const program = `{ ${[...(library ? ['library'] : stages.keys()), 'entryPoints'].join(', ')} }`
  if (!development) return module.declare('default', program)
  // Not enumerable, so that a program compares and spreads as it does in production.
  const origins = Object.fromEntries([...stages].map(([stage, { map }]) => [stage, map && originsOf(map, root)]))
  module.declare(
    'default',
    `/*#__PURE__*/ Object.defineProperty(${program}, "origins", { value: ${JSON.stringify(origins)} })`,
  )
}

/** Each variant is the module that its own query gives, so an app that imports both holds it once. */
function declareSet(
  module: ModuleBuilder,
  { shader, query: { form: set }, variants }: Compiled,
  options: Options,
  { hot, writer = AT_ONCE }: BuildSettings,
): void {
  for (const { target, form, query } of variants) {
    if (set === 'variants') module.declareImport(target, specifierOf(shader, form, query))
    else {
      const specifier = specifierOf(shader, form, { ...query, chunk: !hot })
      module.declare(target, `() => import(${specifier}).then((module) => module.default)`)
    }
  }
  for (const name of variantsOf(options))
    if (!variants.some(({ target }) => target === name)) module.declare(name, 'undefined')
  const entryPoints = Object.fromEntries(variants.map(({ target, variant }) => [target, entryPointsOf(variant)]))
  module.declare('entryPoints', writer.data('entryPoints', entryPoints))
  module.declare('default', `{ ${variants.map(({ target }) => target).join(', ')} }`)
}

function specifierOf({ filename }: Shader, target: AnyTarget, query: Query): string {
  return JSON.stringify(`./${basename(filename)}${formatQuery(target, query)}`)
}

function entryPointsOf(variant: Variant): OutputEntryPoint[] {
  return 'output' in variant ? variant.output.entryPoints : outputsOf(variant).flatMap((output) => output.entryPoints)
}
