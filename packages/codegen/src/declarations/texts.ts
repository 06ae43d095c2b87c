import type { AnyTarget, JsReflection, Reflection } from '@polyshade/compiler'
import type { Language } from '@polyshade/files'
import { FORMS, languageOf } from '@polyshade/options'
import { packersOf } from '../packing/packers.js'
import { type EngineImport, engineExports } from './engine-types.js'
import { functionExports, instantiateType } from './js-types.js'
import { marked, type Places, type Section, WHOLE_SHADER } from './marks.js'
import { entryPointsType, type Form, formExports, sharedExports } from './module-types.js'
import { block, quoted, unionOf } from './spelling.js'

/** What the plugin's options say of every import. */
export interface ImportSettings {
  target?: AnyTarget
  variants?: readonly AnyTarget[]
}

/** The targets whose conditions an import is linked under. The first gives its reflection. */
export function languagesOf(form: Form, { target = 'wgsl', variants = ['wgsl', 'glsl'] }: ImportSettings): Language[] {
  if (form === 'variants' || form === 'lazy-variants') return [...new Set(variants.map(languageOf))]
  return [languageOf(form === 'plain' ? target : form)]
}

/** The declarations of a plain import. `client` is the module that they take their building blocks from. */
export function plainDeclarations(
  reflection: Reflection,
  fileName: string,
  client: string,
  { target, variants }: ImportSettings,
  js?: JsReflection,
): string[] {
  const config = [
    ...(target && target !== 'wgsl' ? [`target: "${target}"`] : []),
    ...(variants ? [`variants: [${variants.map(quoted).join(', ')}]`] : []),
  ]
  return [
    `import type * as $ from "${client}"`,
    '',
    ...(config.length > 0 ? [...block(`declare module "${client}"`, block('interface Config', config)), ''] : []),
    ...sharedExports(reflection, 'declare '),
    '',
    ...(js ? [...instantiateType(reflection, js), ...functionExports(js, 'declare ')] : []),
    ...formExports('plain', entryPointsType(reflection), `./${fileName}`, 'declare ', Boolean(js)),
  ]
}

/** An import with a query, as the name or the pattern of an ambient module. */
export interface QueryModule {
  name: string
  form: Form
  reflection: Reflection
  /** That of each of its targets. */
  variants: ReadonlyMap<Language, Reflection>
  /** Stands in place of the form. */
  engine?: EngineImport
  /** If JavaScript is one of them. */
  js?: JsReflection
  places: Places
}

/**
 * TypeScript finds no file for a specifier with a query, so these are ambient modules. Those that share a reflection
 * take their common exports from the first.
 */
export function queryDeclarations(modules: readonly QueryModule[], client: string): Section[] {
  const holders = new Map<Reflection, string>()
  const linesOf = (module: QueryModule): string[] => {
    const { name, form, reflection, variants, engine, js } = module
    const holder = holders.get(reflection)
    if (js) return jsDeclarations(module, js, holder, client)
    if (!holder && !engine) holders.set(reflection, name)
    return block(moduleHead(name), [
      `import type * as $ from "${client}"`,
      ...(holder ? [`export * from ${quoted(holder)}`] : sharedExports(reflection, '')),
      ...(engine ? engineExports(engine, reflection, name) : formExports(form, entryPointsOfAll(variants), name, '')),
    ])
  }
  return modules.map((module) => ({ lines: linesOf(module), places: module.places }))
}

const moduleHead = (name: string): string => `declare module ${marked(quoted(name), WHOLE_SHADER)}`

/** It holds nothing for others, who would get its functions too. Without a holder it has one to itself. */
function jsDeclarations(module: QueryModule, js: JsReflection, holder: string | undefined, client: string): string[] {
  const { name, form, reflection, variants } = module
  const head = `import type * as $ from "${client}"`
  const shared = quoted(holder ?? `${name}#shared`)
  const hasPacker = packersOf(reflection).some(({ exportName }) => exportName === 'js')
  const renamed = hasPacker ? [`export { js as js$ } from ${shared}`] : []
  return [
    ...(holder ? [] : block(`declare module ${shared}`, [head, ...sharedExports(reflection, ''), 'export {}'])),
    ...block(moduleHead(name), [
      head,
      `export * from ${shared}`,
      ...instantiateType(variants.get('js') ?? reflection, js),
      ...(form.endsWith('variants') ? renamed : functionExports(js, '')),
      ...formExports(form, entryPointsOfAll(variants), name, '', true),
    ]),
  ]
}

/** Where the variants of a set differ in their entry points, each entry point says whose it is. */
function entryPointsOfAll(variants: QueryModule['variants']): string {
  const types = [...variants].map(([target, reflection]) => [target, entryPointsType(reflection)])
  if (types.every(([, type]) => type === types[0][1])) return types[0][1]
  return unionOf(types.map(([target, type]) => `((${type}) & { target: "${target}" })`))
}

/** The form that a query asks for, or nothing if it leaves the file to the bundler or unchecked. */
export function formOf(search: string): Form | undefined {
  const keys = [...new URLSearchParams(search).keys()]
  if (keys.some((key) => key === 'raw' || key === 'url' || key === 'unchecked')) return undefined
  return FORMS.find((form) => keys.includes(form)) ?? 'plain'
}
