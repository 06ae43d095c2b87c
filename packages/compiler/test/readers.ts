// What libraries that read WGSL at run time find in a text, as lists of facts.
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js'

// The libraries name these globals of a page, which Node 20 lacks.
const PAGE = {
  navigator: { userAgent: '' },
  Float16Array: class extends Uint16Array {},
  GPUShaderStage: { VERTEX: 1, FRAGMENT: 2, COMPUTE: 4 },
}
for (const [name, value] of Object.entries(PAGE)) globalThis[name] ??= value
const { GpuProgram } = await import('pixi.js')
const { makeShaderDataDefinitions } = await import('webgpu-utils')

/** Places in the text, nodes of the syntax tree, and what is listed as facts of its own. */
const LEFT_OUT = new Set(['line', 'startLine', 'endLine', 'start', 'end', 'inUse', 'relations', 'attributes'])

const fact = (subject, value) =>
  `${subject}: ${JSON.stringify(value, (key, part) => (LEFT_OUT.has(key) ? undefined : part))}`
const facts = (subject, values) => Array.from(values ?? [], (value) => fact(subject, value))
const namesOf = (items) => Array.from(items ?? [], ({ name }) => name)

/** The parser takes a local for the resource of the same name, and that mistake need not be kept. */
const unshadowed = (source, resources) =>
  resources.filter(({ name }) => source.split(RegExp(`\\b(?:let|var)(?:<[^>]*>)?\\s*${name}\\s*[:=]`)).length <= 2)

function pixi(source, entryPoints) {
  const programOf = (entryPoint?) =>
    new GpuProgram({ vertex: { source, entryPoint }, fragment: { source, entryPoint } })
  const { groups, structs } = programOf().structsAndGroups
  return [
    ...facts('binding', groups),
    ...structs.flatMap(({ name, members }) => facts(`member of ${name}`, Object.entries(members))),
    ...entryPoints.flatMap(({ name, stage }) => {
      const program = programOf(name)
      if (stage === 'vertex') return facts(`attribute of ${name}`, Object.entries(program.attributeData))
      return stage === 'fragment' && program.fragmentOutputMask
        ? fact(`outputs of ${name}`, program.fragmentOutputMask)
        : []
    }),
  ]
}

function wgslReflect(source) {
  const found = new WgslReflect(source)
  return [
    ...['uniforms', 'storage', 'immediates', 'textures', 'samplers', 'aliases', 'overrides', 'structs'].flatMap(
      (list) => facts(list, found[list]),
    ),
    ...facts('in use', namesOf([...found.structs, ...found.functions].filter(({ inUse }) => inUse))),
    ...found.textures.flatMap(({ name, relations }) => facts(`sampler of ${name}`, namesOf(relations))),
    ...found.functions.flatMap(({ name, resources, overrides, calls, ...signature }) => [
      fact(`signature of ${name}`, signature),
      ...facts(`resource of ${name}`, namesOf(unshadowed(source, resources))),
      ...facts(`override of ${name}`, namesOf(overrides)),
      ...facts(`call of ${name}`, namesOf(calls)),
    ]),
  ]
}

function webgpuUtils(source) {
  const { entryPoints, ...definitions } = makeShaderDataDefinitions(source)
  return [
    ...Object.entries(definitions).flatMap(([list, byName]) => facts(list, Object.entries(byName))),
    ...Object.entries(entryPoints).flatMap(([name, { resources }]) =>
      facts(`resource of ${name}`, unshadowed(source, resources)),
    ),
  ]
}

export const READERS = { pixi, wgsl_reflect: wgslReflect, 'webgpu-utils': webgpuUtils }

/** What a reader finds in the source, and which of that is lost to safe minifying. Nothing, if it cannot read the source. */
export function readBoth(compile, read, source) {
  const { code, entryPoints } = compile(source, { target: 'wgsl', minify: 'safe' })
  let before
  try {
    before = read(source, entryPoints)
  } catch {
    return undefined
  }
  const after = new Set(read(code, entryPoints))
  return { before, lost: before.filter((each) => !after.has(each)) }
}
