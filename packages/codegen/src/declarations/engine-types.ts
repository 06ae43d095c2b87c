// The exports of `?pixi`, `?three`, `?tsl` and `?luma` that other imports lack.
import type { Engine, ReflectedBinding, Reflection, Shape, TslSignature } from '@polyshade/compiler'
import { tslExportName } from '../packing/packers.js'
import { marked, memberKey, SHADER_CONSTANT } from './marks.js'
import { onUpdateDeclaration } from './module-types.js'
import { block, docOf, quoted } from './spelling.js'

export interface EngineImport {
  engine: Engine
  /** For `?tsl`. */
  functions: readonly TslSignature[]
}

interface Uniform {
  name: string
  comment?: string
  shape: Shape
  /** That of its mark, if it is a member. */
  key?: string
}

/** The engines are optional, so their own types are used only where they are installed. */
const optionalImport = (specifier: string): string[] => [
  '// @ts-ignore',
  `import type * as $engine from "${specifier}"`,
]

export function engineExports({ engine, functions }: EngineImport, reflection: Reflection, self: string): string[] {
  // A struct or a buffer keeps its name.
  const taken = new Set([...reflection.structs, ...reflection.bindings].map(({ name }) => name))
  const alias = (name: string, members: readonly string[]): string[] =>
    block(`export type ${taken.has(name) ? `${name}$` : name} =`, members)
  const own = {
    pixi: () => [`const ${SHADER_CONSTANT}: $.PixiShader`, ...alias('PixiResources', pixiResources(reflection))],
    three: () => [`const ${SHADER_CONSTANT}: $.ThreeShader`, ...alias('ThreeUniforms', threeUniforms(reflection))],
    luma: () => [
      ...optionalImport('@luma.gl/engine'),
      `const ${SHADER_CONSTANT}: $.LumaShader`,
      'type $Binding = NonNullable<$engine.ModelProps["bindings"]>[string]',
      ...alias(
        'LumaBindings',
        reflection.bindings.flatMap((binding) => property(binding, '$Binding', isSampler(binding))),
      ),
    ],
    tsl: () => [...optionalImport('three/webgpu'), ...tslFunctions(functions)],
  }
  return [
    ...own[engine](),
    'export default $shader',
    'export const entryPoints: $.ShaderModule<string>["entryPoints"]',
    ...onUpdateDeclaration(self),
  ]
}

const isSampler = ({ kind }: ReflectedBinding): boolean => kind.endsWith('sampler')

const property = (item: Omit<Uniform, 'shape'>, type: string, isOptional = false): string[] => [
  ...docOf(item),
  `${marked(item.name, item.key)}${isOptional ? '?' : ''}: ${type}`,
]

const membersOf = ({ structs }: Reflection, struct: string): Uniform[] =>
  (structs.find(({ name }) => name === struct)?.members ?? []).map((member) => ({
    ...member,
    key: memberKey(struct, member.name),
  }))

/** A struct's members, or the variable itself. */
function uniformsOf(reflection: Reflection, { name, comment, shape }: ReflectedBinding): Uniform[] {
  if (!shape) return []
  return shape.kind === 'struct' ? membersOf(reflection, shape.name) : [{ name, comment, shape }]
}

/** `family` is the type in `polyshade/client` that lists what an engine takes for a vector or a matrix. */
function valueType(reflection: Reflection, shape: Shape, family: string): string {
  switch (shape.kind) {
    case 'vector':
      return `$.${family}["vec${shape.length}"]`
    case 'matrix':
      return `$.${family}["mat${shape.columns}"]`
    case 'struct': {
      const members = membersOf(reflection, shape.name)
      return `{ ${members.map(({ name, shape, key }) => `${marked(name, key)}: ${valueType(reflection, shape, family)}`).join('; ')} }`
    }
    case 'array':
      return `ArrayLike<number> | ReadonlyArray<${valueType(reflection, shape.element, family)}>`
    default:
      return 'number'
  }
}

// biome-ignore format: a list
const SET_BY_THREE = new Set([
  'projectionMatrix', 'viewMatrix', 'cameraPosition', 'modelMatrix', 'modelViewMatrix', 'normalMatrix',
])

function threeUniforms(reflection: Reflection): string[] {
  return reflection.bindings.flatMap((binding) => {
    if (binding.kind.endsWith('texture')) return property(binding, '{ value: { readonly isTexture: boolean } | null }')
    return uniformsOf(reflection, binding)
      .filter(({ name }) => !SET_BY_THREE.has(name))
      .flatMap((uniform) => property(uniform, `{ value: ${valueType(reflection, uniform.shape, 'ThreeValues')} }`))
  })
}

function pixiType(shape: Shape): string {
  if (shape.kind === 'array') return `${pixiType(shape.element)}; size: ${shape.length}`
  if (shape.kind === 'vector') return `type: "vec${shape.length}<${shape.scalar}>"`
  if (shape.kind === 'matrix') return `type: "mat${shape.columns}x${shape.rows}<${shape.scalar}>"`
  return `type: ${shape.kind === 'scalar' ? quoted(shape.scalar) : 'never'}`
}

function pixiResources(reflection: Reflection): string[] {
  const { entryPoints, bindings } = reflection
  const frame = bindings.find(({ group, binding }) => group === 0 && binding === 0)
  const isFilter =
    entryPoints.every(({ stage }) => stage !== 'vertex') ||
    (frame && uniformsOf(reflection, frame).some(({ name }) => name === 'uInputSize'))
  return bindings
    .filter(({ name, group }) => (isFilter ? group !== 0 : name !== 'globalUniforms' && name !== 'localUniforms'))
    .flatMap((binding) => {
      if (!binding.shape) return property(binding, '$.PixiResource')
      const uniforms = uniformsOf(reflection, binding).flatMap((uniform) =>
        property(
          uniform,
          `{ value: ${valueType(reflection, uniform.shape, 'PixiValues')}; ${pixiType(uniform.shape)} }`,
        ),
      )
      return [...docOf(binding), ...block(`${marked(binding.name)}:`, uniforms, ['$.PixiGroup<{', '}>'])]
    })
}

function tslFunctions(functions: readonly TslSignature[]): string[] {
  const declarations = functions.flatMap(({ name, parameters, result }) => {
    const typed = parameters.map(({ name, type }) => [name, `$.TslArgument<"${type}">`])
    const returned = `$engine.Node<"${result}">`
    return [
      ...block(`const ${marked(`$$${name}`, name)}:`, [
        `(${typed.map(([name, type]) => `$${name}: ${type}`).join(', ')}): ${returned}`,
        ...(typed.length > 0 ? [`(named: { ${typed.map((pair) => pair.join(': ')).join('; ')} }): ${returned}`] : []),
      ]),
      `export { $$${name} as ${tslExportName(name)} }`,
    ]
  })
  return [
    ...declarations,
    ...block(
      `const ${SHADER_CONSTANT}:`,
      functions.map(({ name }) => `${marked(name)}: typeof $$${name}`),
    ),
  ]
}
