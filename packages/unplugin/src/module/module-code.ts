import remapping, { type DecodedSourceMap } from '@jridgewell/remapping'
import { decode } from '@jridgewell/sourcemap-codec'
import type { Output, SourceMap } from '@polyshade/compiler'
import { Bundle } from 'magic-string'
import { declareLines, declareString } from './string-literal.js'

export interface ModuleCode {
  code: string
  map?: SourceMap
}

const localName = (name: string): string => (name === 'default' ? 'shader' : name)

/** Writes a module export by export, with the source map of each shader in it. */
export class ModuleBuilder {
  private readonly bundle = new Bundle()
  private readonly maps = new Map<string, SourceMap>()
  private readonly names: string[] = []

  constructor(private readonly sourceMap: boolean) {}

  declare(name: string, expression: string): void {
    this.bundle.append(`\n${this.head(name)} ${expression};`)
  }

  declareImport(name: string, specifier: string): void {
    this.names.push(name)
    this.bundle.append(`\nimport ${name} from ${specifier};`)
  }

  declareOutput(name: string, { code, map }: Output): void {
    // A string is cheaper to parse than an array literal, and SPIR-V's small numbers are shorter in decimal than in base64.
    if (typeof code !== 'string')
      return this.declare(name, `/*#__PURE__*/ new Uint32Array(/*#__PURE__*/ JSON.parse("[${code}]"))`)
    const isMapped = this.sourceMap && map !== undefined && code !== ''
    if (isMapped) this.maps.set(name, map)
    this.bundle.addSource({ filename: name, content: (isMapped ? declareLines : declareString)(this.head(name), code) })
  }

  /** An object that holds the exports so far. */
  namespace(): string {
    return `{ ${this.names.map((name) => `${name}: ${localName(name)}`).join(', ')} }`
  }

  finish(footer: string): ModuleCode {
    const exports = this.names.map((name) => `${localName(name)} as ${name}`)
    this.bundle.append(`\nexport { ${exports.join(', ')} };\n${footer}`)
    return { code: this.bundle.toString(), map: composeMaps(this.bundle, this.maps) }
  }

  private head(name: string): string {
    this.names.push(name)
    return `const ${localName(name)} =`
  }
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
