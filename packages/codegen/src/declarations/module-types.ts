import type { ReflectedConstant, Reflection } from '@polyshade/compiler'
import { ALL_TARGETS, type FORMS, STAGES, TARGET_NAMES } from '@polyshade/options'
import { marked, SHADER_CONSTANT } from './marks.js'
import { block, docOf, quoted, unionOf } from './spelling.js'
import { packerDeclarations } from './value-types.js'

export type Form = (typeof FORMS)[number] | 'plain'

const LONGEST_VALUE_TEXT = 200

const namesOf = (items: readonly { name: string }[]): string => unionOf(items.map(({ name }) => quoted(name)))

/** The exports that every form of import has alike. */
export function sharedExports(reflection: Reflection, declare: string): string[] {
  const { entryPoints, bindings, overrides } = reflection
  // WebGPU knows an override that has an `@id` by that alone.
  const constants = overrides.flatMap((override) => [
    ...docOf(override),
    marked(`${override.id ?? override.name}?: number`, override.name),
  ])
  return [
    `export type EntryPointName = ${namesOf(entryPoints)}`,
    `export type BindingName = ${namesOf(bindings)}`,
    `export type OverrideName = ${namesOf(overrides)}`,
    "/** For a pipeline's `constants`. */",
    ...block('export type PipelineConstants =', overrides.length > 0 ? constants : ['[name: string]: never']),
    ...packerDeclarations(reflection, declare),
    '',
    ...reflectionDeclaration(reflection),
  ]
}

function reflectionDeclaration(reflection: Reflection): string[] {
  const list = <Item extends { name: string; comment?: string }>(
    name: string,
    items: readonly Item[],
    known: (item: Item) => Record<string, unknown>,
  ): string[] => {
    const lines = items.flatMap((item) => {
      const fields = Object.entries({ name: item.name, ...known(item) }).flatMap(([key, value]) =>
        value === undefined ? [] : `${marked(key, item.name)}: ${JSON.stringify(value)}`,
      )
      const doc = docOf(item)
      return doc.length > 0
        ? block('', [...doc, fields.join('; ')], ['{', '},']).with(0, '{')
        : `{ ${fields.join('; ')} },`
    })
    return block(`${name}:`, lines, ['[', ']'])
  }
  const { entryPoints, structs, bindings, overrides, constants, vertexBuffers, features } = reflection
  const lists = [
    ...list('entryPoints', entryPoints, ({ stage, workgroupSize }) => ({ stage, workgroupSize })),
    ...list('structs', structs, ({ size, align }) => ({ size, align })),
    ...list('bindings', bindings, ({ group, binding, kind, size }) => ({ group, binding, kind, size })),
    ...list('overrides', overrides, (override) => ({ id: override.id, default: override.default })),
    ...list('constants', constants, (constant) => ({ value: shortValue(constant) })),
  ]
  const vertexShaders = unionOf(Object.keys(vertexBuffers).map(quoted))
  return block('export const reflection:', lists, [
    '$.ExactReflection<{',
    `}, ${vertexShaders}, ${unionOf(features.map(quoted))}>`,
  ])
}

const shortValue = ({ value }: ReflectedConstant): unknown =>
  JSON.stringify(value).length <= LONGEST_VALUE_TEXT ? value : undefined

/** The entry points, as `ExportsOf` takes them. */
export function entryPointsType({ entryPoints, overrides }: Reflection): string {
  const kept = overrides.length > 0 ? `; overrides: ${namesOf(overrides)}` : ''
  return unionOf(
    entryPoints.map(
      ({ name, stage, resources }) =>
        `{ name: ${quoted(name)}; stage: "${stage}"; resources: ${namesOf(resources)}${kept} }`,
    ),
  )
}

/** The other exports. `self` is a specifier of this very module. One that holds JavaScript has declared `$Instantiate`. */
export function formExports(form: Form, entryPoints: string, self: string, declare: string, hasJs = false): string[] {
  const mayHaveStages =
    form === 'plain' || ALL_TARGETS.some(({ name, output }) => name === form && output.kind === 'stages')
  const variants = hasJs ? [...TARGET_NAMES, 'js'] : TARGET_NAMES
  const names = form.endsWith('variants') ? variants : mayHaveStages && !hasJs ? STAGES : []
  return [
    `type $Exports = $.ExportsOf<"${form}", ${entryPoints}${hasJs ? ', $Instantiate' : ''}>`,
    `${declare}const ${SHADER_CONSTANT}: $Exports["default"]`,
    'export default $shader',
    ...['entryPoints', ...names].map((name) => `export const ${name}: $Exports["${name}"]`),
    ...onUpdateDeclaration(self),
  ]
}

export const onUpdateDeclaration = (self: string): string[] => [
  '/** Calls back with the new module after each edit, in a dev server. Gives a function that stops it. */',
  `export function onUpdate(listener: (next: typeof import(${quoted(self)}), changes: $.Changes) => void): () => void`,
]
