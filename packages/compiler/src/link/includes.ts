import { errorIn, reporting, type ShaderError } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { type Problem, problem, type Span } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import { type Files, SHADER_EXTENSION } from './files.js'
import { Joiner } from './joined-file.js'
import { Scanner } from './scanner.js'

interface Include extends Span {
  readonly path: string
  /** Inside a function or a struct. */
  readonly isNested: boolean
}

const MAY_INCLUDE = /#include/i
const KEYWORD = /\/[/*]|[{}()]|#include/gi
/** Only a quoted path may hold spaces. A bare one ends where a comment starts. `<name>` is another tool's. */
const PATH = /(?:"([^"\r\n]+)"|'([^'\r\n]+)'|["']?((?:[^\s<>;"'/]|\/(?![/*]))+)["']?);?/y

/** Pastes every `#include`. Gives the file itself if it has none. */
export async function pasteIncludes(root: SourceFile, files: Files): Promise<SourceFile> {
  files.use(root)
  if (!MAY_INCLUDE.test(root.text)) return root
  const paster = new Paster(root, files)
  await paster.paste(root, false)
  return paster.pasted.size === 0 ? root : paster.joiner.finish()
}

class Paster {
  readonly joiner: Joiner
  /** For each file, whether it has been pasted at module scope. */
  readonly pasted = new Map<SourceFile, boolean>()
  /** The files being pasted, outermost first, each with the directive at which it waits. */
  private readonly chain = new Map<SourceFile, Include>()

  constructor(
    root: SourceFile,
    private readonly files: Files,
  ) {
    this.joiner = new Joiner(root)
  }

  async paste(file: SourceFile, isNested: boolean): Promise<void> {
    const { joiner, chain, pasted } = this
    let copied = 0
    for (const include of reporting(file, () => findIncludes(file.text))) {
      joiner.copy(file, copied, include.start)
      copied = include.end
      chain.set(file, include)
      const included = await this.find(include.path, file)
      if (!included) throw this.refusal(file, problem(include, 'missing-file', include.path))
      if (chain.has(included)) {
        const names = [...chain.keys(), included].map(({ filename }) => filename)
        throw this.refusal(file, problem(include, 'cyclic-include', names))
      }
      // A declaration is needed once, but to leave out a piece of a function would change what it does.
      const isPiece = isNested || include.isNested
      if (!isPiece && pasted.get(included)) continue
      pasted.set(included, pasted.get(included) || !isPiece)
      this.files.use(included)
      await this.paste(included, isPiece)
      if (!included.text.endsWith('\n')) joiner.breakLine(included, included.text.length)
    }
    chain.delete(file)
    joiner.copy(file, copied, file.text.length)
  }

  /** A bare path is tried beside the importer first, and then as an alias or a package. */
  private async find(written: string, importer: SourceFile): Promise<SourceFile | undefined> {
    const path = written.replaceAll('\\', '/')
    const endings = SHADER_EXTENSION.test(path) ? [''] : ['.wgsl', '.wesl', '.glsl', '']
    // With no extension to go by, a bundler would also find a script of that name.
    const wanted = /\.[^/.]+$/.test(path) ? undefined : /\.(?:w[eg]|gl)sl$/
    for (const base of /^(?:\.{0,2}|[a-z]:)\//i.test(path) ? [path] : [`./${path}`, path]) {
      for (const ending of endings) {
        const found = await this.files.find(base + ending, importer, wanted)
        if (found) return found
      }
    }
    return undefined
  }

  private refusal(file: SourceFile, found: Problem): ShaderError {
    for (const [outer, include] of [...this.chain].reverse().slice(1, LIMITS.errors))
      found.note('included from here', include, outer)
    return errorIn(file, found)
  }
}

function findIncludes(text: string): Include[] {
  const includes: Include[] = []
  // The scan also refuses a comment that would run on into the next file.
  if (!MAY_INCLUDE.test(text) && !text.includes('/*')) return includes
  const scanner = new Scanner(text, KEYWORD)
  for (let keyword = scanner.next(); keyword; keyword = scanner.next()) {
    if (!scanner.skipSpace()) continue
    PATH.lastIndex = scanner.at
    const match = PATH.exec(text)
    if (!match) continue
    scanner.at = PATH.lastIndex
    const path = match[1] ?? match[2] ?? match[3]
    includes.push({ start: keyword.index, end: scanner.at, path, isNested: scanner.depth > 0 })
  }
  return includes
}
