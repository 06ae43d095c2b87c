// Pastes included files into the text that includes them.
import { errorIn, type ShaderError } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { type Problem, problem, type Span } from '../diagnostics/problem.js'
import type { SourceFile } from '../diagnostics/source-file.js'
import type { Include } from '../syntax/ast.js'
import { type Files, SHADER_EXTENSION } from './files.js'
import { Joiner } from './joined-file.js'
import { type Branches, openBranches, Preprocessor } from './preprocessor.js'
import type { Lines, ShaderFile } from './shader-file.js'

/** Pastes every `#include` among the lines that `linesOf` gives of each file. */
export async function pasteIncludes(
  root: ShaderFile,
  lines: Lines,
  files: Files,
  linesOf: (file: ShaderFile) => Lines,
): Promise<SourceFile> {
  const paster = new Paster(root, files, linesOf)
  await paster.paste(root, lines, false)
  return paster.joiner.finish()
}

/** A bare path is tried beside the importer first, and then as an alias or a package. */
export async function findIncluded(
  files: Files,
  include: Include,
  importer: SourceFile,
): Promise<ShaderFile | undefined> {
  const path = include.path.replaceAll('\\', '/')
  const endings = SHADER_EXTENSION.test(path) ? [''] : ['.wgsl', '.wesl', '.glsl', '']
  // With no extension to go by, a bundler would also find a script of that name.
  const wanted = /\.[^/.]+$/.test(path) ? undefined : /\.(?:w[eg]|gl)sl$/
  for (const base of /^(?:\.{0,2}|[a-z]:)\//i.test(path) ? [path] : [`./${path}`, path]) {
    for (const ending of endings) {
      const found = await files.find(base + ending, importer, wanted)
      if (found) return found
    }
  }
  return undefined
}

class Paster {
  readonly joiner: Joiner
  private readonly preprocessor = new Preprocessor()
  /** For each file, the branches in which it has been pasted at module scope. */
  private readonly pasted = new Map<SourceFile, readonly Branches[]>()
  /** The files being pasted, outermost first, each with the directive at which it waits. */
  private readonly chain = new Map<SourceFile, Span>()

  constructor(
    root: SourceFile,
    private readonly files: Files,
    private readonly linesOf: (file: ShaderFile) => Lines,
  ) {
    this.joiner = new Joiner(root)
  }

  async paste(source: ShaderFile, { file, landmarks }: Lines, isNested: boolean): Promise<void> {
    const { joiner, chain } = this
    let copied = 0
    for (const landmark of landmarks) {
      if (landmark.kind === 'hash') this.preprocessor.meet(landmark, file)
      if (landmark.kind !== 'include') continue
      joiner.copy(file, copied, landmark.start)
      copied = landmark.end
      chain.set(source, file.origin(landmark.start, landmark.end))
      const included = await findIncluded(this.files, landmark, file)
      if (!included) throw this.refusal(file, problem(landmark, 'missing-file', landmark.path))
      if (chain.has(included)) {
        const names = [...chain.keys(), included].map(({ filename }) => filename)
        throw this.refusal(file, problem(landmark, 'cyclic-include', names))
      }
      // A declaration is needed once, but to leave out a piece of a function would change what it does.
      if (isNested || landmark.isNested) await this.pasteWhole(included, true)
      else await this.pasteOnce(included, file, landmark)
    }
    chain.delete(source)
    joiner.copy(file, copied, file.text.length)
  }

  /** Once, whichever branches the app's own preprocessor keeps. */
  private async pasteOnce(included: ShaderFile, file: SourceFile, include: Include): Promise<void> {
    const { joiner, preprocessor } = this
    const { here } = preprocessor
    const earlier = this.pasted.get(included) ?? []
    for (const gap of preprocessor.gaps(earlier)) {
      this.pasted.set(included, [...earlier, here])
      if (gap === here) return this.pasteWhole(included, false)
      joiner.breakLine(file, include.start)
      const ending = openBranches(joiner, gap, here)
      preprocessor.here = gap
      await this.pasteWhole(included, false)
      preprocessor.here = here
      joiner.write(ending, file, include)
    }
  }

  private async pasteWhole(included: ShaderFile, isPiece: boolean): Promise<void> {
    this.files.use(included)
    await this.paste(included, this.linesOf(included), isPiece)
    if (!included.text.endsWith('\n')) this.joiner.breakLine(included, included.text.length)
  }

  private refusal(file: SourceFile, found: Problem): ShaderError {
    for (const [outer, include] of [...this.chain].reverse().slice(1, LIMITS.errors))
      found.note('included from here', include, outer)
    return errorIn(file, found)
  }
}
