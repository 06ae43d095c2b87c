import remapping, { type DecodedSourceMap } from '@jridgewell/remapping'
import { decode } from '@jridgewell/sourcemap-codec'
import type { Output, SourceMap } from '@polyshade/compiler'
import { Bundle } from 'magic-string'
import { declareLines, declareString } from './string-literal.js'
import { outputsOf, type Stage, type Variant } from './variant.js'

export interface ModuleCode {
  code: string
  map?: SourceMap
}

const STAGES: readonly Stage[] = ['vertex', 'fragment', 'compute']

/** Stands in for a shader that failed, with every export, so that its importers add no errors of their own. */
export const FAILED_MODULE = `export let ${STAGES.join(', ')}, entryPoints;
export default undefined;
throw new Error("polyshade: this shader did not compile; see the build's errors");
`

/** The JavaScript module for one variant. Each export is a plain value, so an unused one is shaken out. */
export function generateModule(variant: Variant): ModuleCode {
  const bundle = new Bundle()
  const maps = new Map<string, SourceMap>()
  const declare = (name: string, head: string, { code, map }: Output): void => {
    const isMapped = map !== undefined && code !== ''
    if (isMapped) maps.set(name, map)
    bundle.addSource({ filename: name, content: (isMapped ? declareLines : declareString)(head, code) })
  }

  if ('output' in variant) declare('default', 'export default', variant.output)
  else for (const [stage, output] of variant.stages) declare(stage, `export const ${stage} =`, output)

  const entryPoints = outputsOf(variant).flatMap((output) => output.entryPoints)
  bundle.append(`\nexport const entryPoints = ${JSON.stringify(entryPoints)};\n`)
  if ('stages' in variant) {
    for (const stage of STAGES) if (!variant.stages.has(stage)) bundle.append(`export const ${stage} = undefined;\n`)
    bundle.append(`export default { ${[...variant.stages.keys(), 'entryPoints'].join(', ')} };\n`)
  }
  return { code: bundle.toString(), map: composeMaps(bundle, maps) }
}

/** From the module, through the shader that each string holds, to the .wgsl file. */
function composeMaps(bundle: Bundle, maps: ReadonlyMap<string, SourceMap>): SourceMap | undefined {
  const [first] = maps.values()
  if (!first) return undefined
  const outer = bundle.generateDecodedMap({ hires: 'boundary' }) as DecodedSourceMap
  const { names, mappings } = remapping(outer, (name, { depth }) => {
    const map = depth === 1 && maps.get(name)
    return map ? fromLineStarts(map) : null
  })
  // Composing treats sources as URLs, which not every path survives.
  return { ...first, names, mappings: mappings as string }
}

/** Bundlers look up the quote that opens a string, so each line's first mapping is stretched back to it. */
function fromLineStarts(map: SourceMap): DecodedSourceMap {
  const mappings = decode(map.mappings)
  for (const [first] of mappings) if (first) first[0] = 0
  if (mappings[0].length === 0) mappings[0].push([0, 0, 0, 0])
  return { ...map, mappings }
}
