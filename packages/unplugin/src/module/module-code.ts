import type { Output, SourceMap } from '@polyshade/compiler'
import { ModuleMap } from './module-map.js'
import { lineLiteral, stringLiteral } from './string-literal.js'

export interface ModuleCode {
  code: string
  map?: SourceMap
}

const localName = (name: string): string => (name === 'default' ? 'shader' : name)

/** Writes a module export by export, with the source map of each shader in it. */
export class ModuleBuilder {
  private code = ''
  private map: ModuleMap | undefined
  /** The local name of each export. */
  private readonly names = new Map<string, string>()

  constructor(private readonly sourceMap: boolean) {}

  declare(name: string, expression: string, local?: string): void {
    this.append(`${this.head(name, local)}${expression};`)
  }

  append(statements: string): void {
    this.code += `${statements}\n`
  }

  declareImport(name: string, specifier: string): void {
    this.names.set(name, name)
    this.append(`import ${name} from ${specifier};`)
  }

  declareOutput(name: string, { code, map }: Pick<Output, 'code' | 'map'>): void {
    // A string is cheaper to parse than an array literal, and SPIR-V's small numbers are shorter in decimal than in base64.
    if (typeof code !== 'string')
      this.declare(name, `/*#__PURE__*/ new Uint32Array(/*#__PURE__*/ JSON.parse("[${code}]"))`)
    else if (this.sourceMap && map && code !== '') this.declareLines(name, code, map)
    else this.declare(name, stringLiteral(code))
  }

  /** An object that holds the exports so far. */
  namespace(): string {
    return `{ ${[...this.names].map(([name, local]) => `${name}: ${local}`).join(', ')} }`
  }

  finish(footer: string): ModuleCode {
    const exports = Array.from(this.names, ([name, local]) => `${local} as ${name}`)
    return { code: `${this.code}export { ${exports.join(', ')} };\n${footer}`, map: this.map?.finish() }
  }

  /**
   * A string for each line, since a bundler's map keeps one position for each token. They are joined and not added,
   * as a long sum overflows a parser's stack.
   */
  private declareLines(name: string, code: string, map: SourceMap): void {
    const opening = `${this.head(name)}/*#__PURE__*/ [`
    const lines = code.match(/[^\n]*\n|[^\n]+/g) ?? []
    this.map ??= new ModuleMap()
    this.map.add(map, lines, this.code.split('\n').length - 1, opening.length)
    this.append(`${opening}${lines.map(lineLiteral).join(',\n')}].join("");`)
  }

  private head(name: string, local = localName(name)): string {
    this.names.set(name, local)
    return `const ${local} = `
  }
}
