// The types of an import of any shader, for each target of the registry.
import { ALL_TARGETS, ENGINES, STAGES, TARGET_NAMES, TARGETS } from '../packages/compiler/src/schema/index.js'

const client = (type: string): string => `import('./client.js').${type}`

const DEFAULT_EXPORTS = {
  text: 'string',
  binary: 'Uint32Array<ArrayBuffer>',
  stages: 'GlslProgram',
  module: 'Instantiate',
}

/** The members of `Shaders`. */
export const shaderTypes = (): string[] => TARGETS.map(({ name, output }) => `${name}: ${DEFAULT_EXPORTS[output.kind]}`)

const declared = (pattern: string, lines: readonly string[]): string =>
  `\ndeclare module '${pattern}' {\n${lines.join('\n')}\n}`

/** `exportsType` is given the type of the default export, and has the other exports. */
const checked = (local: string, type: string, exportsType: string, others: readonly string[] = []): string[] => [
  `const ${local}: ${type}`,
  `export default ${local}`,
  `export const { ${[...others, 'entryPoints', 'reflection', 'onUpdate'].join(', ')} }: ${client(exportsType)}<typeof ${local}>`,
]

const staged = (type: string): string[] => checked('shader', type, 'StagedModule', STAGES)
const set = (type: string): string[] => [
  ...checked('all', client(type), 'SetModule', TARGET_NAMES),
  `export const js: ${client('JsOfSet')}<typeof all>`,
]

const PIECE = [
  'const piece: string',
  'export default piece',
  '/** Calls back with the new module after each edit, in a dev server. Gives a function that stops it. */',
  "export function onUpdate(listener: (next: typeof import('*.wgsl?unchecked')) => void): () => void",
]

/** The body of each module that `*.wgsl` with one word for a query gives. */
function bodies(): [word: string, lines: string[]][] {
  const targets = ALL_TARGETS.map(({ name, output: { kind } }): [string, string[]] => [
    name,
    kind === 'stages'
      ? staged(client(DEFAULT_EXPORTS.stages))
      : checked('shader', kind === 'text' ? 'string' : client(`AnyShaders['${name}']`), 'ShaderModule'),
  ])
  const engines = ENGINES.filter((name) => name !== 'tsl').map((name): [string, string[]] => [
    name,
    checked('shader', client(`${name[0].toUpperCase()}${name.slice(1)}Shader`), 'ShaderModule'),
  ])
  return [
    ...targets,
    ...engines,
    ['variants', set('Variants')],
    ['lazy-variants', set('LazyVariants')],
    ['unchecked', PIECE],
  ]
}

const sameAs = (pattern: string, original: string): string =>
  declared(pattern, [`export * from '${original}'`, `export { default } from '${original}'`])

/** Only a module with no body can export any name. */
const TSL = ['*.wgsl?tsl', '*.wesl?tsl', '*&tsl'].map((pattern) => `\ndeclare module '${pattern}'`)

/** A pattern has room for one wildcard, so a longer query is known by its last word. Each body is spelt once. */
export function ambientModules(): string[] {
  const originals = new Map<string, string>()
  const withQueries = bodies().flatMap(([word, lines]) => {
    const pattern = `*.wgsl?${word}`
    const original = originals.get(lines.join()) ?? pattern
    originals.set(lines.join(), original)
    return [
      original === pattern ? declared(pattern, lines) : sameAs(pattern, original),
      sameAs(`*.wesl?${word}`, original),
      sameAs(`*&${word}`, original),
    ]
  })
  const plain = staged(client(`AnyShaders[${client('PlainTarget')}]`))
  return [declared('*.wgsl', plain), sameAs('*.wesl', '*.wgsl'), ...withQueries, ...TSL]
}
