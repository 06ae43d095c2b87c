import { exportsOfJs } from '@polyshade/codegen'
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
  /** Counted only for the map. */
  private lineCount = 0
  private map: ModuleMap | undefined
  /** Of the module that it starts with, if it starts with one. */
  private givenMap: SourceMap | undefined
  private givenExports: [name: string, local: string][] = []
  /** The local name of each export. */
  private readonly names = new Map<string, string>()

  constructor(private readonly sourceMap: boolean) {}

  declare(name: string, expression: string, local = localName(name)): void {
    this.names.set(name, local)
    this.append(`const ${local} = ${expression};`)
  }

  append(statements: string): void {
    this.code += `${statements}\n`
    if (this.sourceMap) this.lineCount += statements.split('\n').length
  }

  /** Goes on from a whole module. That must come first, so that its map holds as it is. */
  startWith({ code, map }: ModuleCode): void {
    this.code = code
    this.givenExports = exportsOfJs(code)
    // Bundlers rewrite the lists of a map, and an output may serve again.
    this.givenMap = map && { ...map, sources: [...map.sources], sourcesContent: [...map.sourcesContent] }
  }

  /** The name of an export that must not clash with those so far. */
  freeName(name: string): string {
    return this.names.has(name) ? `${name}$` : name
  }

  declareImport(name: string, specifier: string): void {
    this.names.set(name, name)
    this.append(`import ${name} from ${specifier};`)
  }

  declareOutput(name: string, output: Pick<Output, 'code' | 'map'>): void {
    this.names.set(name, localName(name))
    this.defineOutput(localName(name), output)
  }

  /** A constant that is no export. */
  defineOutput(local: string, { code, map }: Pick<Output, 'code' | 'map'>): void {
    const head = `const ${local} = `
    // A string is cheaper to parse than an array literal, and SPIR-V's small numbers are shorter in decimal than in base64.
    if (typeof code !== 'string')
      this.append(`${head}/*#__PURE__*/ new Uint32Array(/*#__PURE__*/ JSON.parse("[${code}]"));`)
    else if (this.sourceMap && map && code !== '') this.defineLines(head, code, map)
    else this.append(`${head}${stringLiteral(code)};`)
  }

  /** An object that holds the exports so far. */
  namespace(): string {
    return `{ ${[...this.givenExports, ...this.names].map(([name, local]) => `${name}: ${local}`).join(', ')} }`
  }

  finish(footer: string): ModuleCode {
    const exports = Array.from(this.names, ([name, local]) => `${local} as ${name}`)
    return {
      code: `${this.code}export { ${exports.join(', ')} };\n${footer}`,
      map: this.givenMap ?? this.map?.finish(),
    }
  }

  /**
   * A string for each line, since a bundler's map keeps one position for each token. They are joined and not added,
   * as a long sum overflows a parser's stack.
   */
  private defineLines(head: string, code: string, map: SourceMap): void {
    // The statement spans the whole shader, so coverage would count every line as run, those of a `?js` import too.
    const opening = `/* istanbul ignore next */ ${head}/*#__PURE__*/ [`
    const lines = code.match(/[^\n]*\n|[^\n]+/g) ?? []
    this.map ??= new ModuleMap()
    this.map.add(map, lines, this.lineCount, opening.length)
    this.append(`${opening}${lines.map(lineLiteral).join(',\n')}].join("");`)
  }
}
