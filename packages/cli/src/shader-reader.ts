import { dirname, isAbsolute, relative, resolve } from 'node:path'
import {
  analyze,
  type CheckTarget,
  formatDiagnostic,
  type LinkedSource,
  type Shader,
  ShaderError,
} from '@polyshade/compiler'
import {
  type DiskSettings,
  isLinkFailure,
  type Language,
  namedFiles,
  ProjectFile,
  projectFileOf,
  type Reads,
  ShaderLinker,
} from '@polyshade/files'
import { languageOf } from '@polyshade/options'
import { type SourceSettings, STANDARD_STREAM } from './command.js'
import type { Reporter } from './reporter.js'
import { readStandardInput } from './streams.js'
import { UsageError } from './usage-error.js'
import type { Watcher } from './watcher.js'

export interface ValidShader {
  shader: Shader
  source: LinkedSource
}

/** Links and checks shaders, and reports what it finds. */
export class ShaderReader {
  /** Every file that was read, even for a shader that proved wrong. */
  readonly files = new Set<string>()
  private standardInput?: string
  /** By the folder of an input. */
  private readonly projects = new Map<string, ProjectFile>()
  private readonly reportedProjects = new Set<string | undefined>()

  constructor(
    private readonly settings: SourceSettings,
    private readonly reporter: Reporter,
    private readonly watcher?: Watcher,
  ) {}

  nameOf(input: string): string {
    return input === STANDARD_STREAM ? (this.settings.stdinName ?? 'stdin.wgsl') : input
  }

  projectOf(input: string): ProjectFile {
    const { root, optionsFile } = this.settings
    const shader = resolve(this.nameOf(input))
    let project = this.projects.get(dirname(shader))
    if (project) return project
    project = projectFileOf(shader, { root })
    // The file of `--options` may have any name.
    if (optionsFile && resolve(optionsFile) === project.path) project = new ProjectFile(root)
    this.projects.set(dirname(shader), project)
    this.noteReads(project.reads)
    return project
  }

  isUnchecked(input: string): boolean {
    return this.projectOf(input).isUnchecked(this.nameOf(input))
  }

  /** Leaves out the pieces that a folder or a glob took in. */
  withoutPieces(inputs: readonly string[], patterns: readonly string[]): string[] {
    return inputs.filter((input) => !this.isUnchecked(input) || patterns.includes(input))
  }

  /** All that can be asked of a piece that the app joins at run time: that its includes are found. */
  async linkPiece(input: string): Promise<void> {
    await this.link(await this.linkerOf(input, true), this.nameOf(input), 'wgsl')
  }

  async read(input: string, target: CheckTarget = 'wgsl'): Promise<ValidShader> {
    return (await this.open(input))(target)
  }

  /** For several targets of one input. Those that it does not tell apart share one link and one check. */
  async open(input: string): Promise<(target: CheckTarget) => Promise<ValidShader>> {
    const linker = await this.linkerOf(input)
    const { warnings } = this.projectOf(input).under(this.settings)
    const shaders = new Map<LinkedSource, Shader>()
    const reported = new Set<string>()
    return async (target) => {
      const language = languageOf(target)
      const source = await this.link(linker, this.nameOf(input), language)
      const check = (): Shader => analyze(source, { warnings })
      const shader =
        shaders.get(source) ??
        this.watcher?.remembered(`check ${language} ${input}`, [source, warnings], check) ??
        check()
      shaders.set(source, shader)
      for (const warning of shader.warnings) {
        const text = formatDiagnostic(warning)
        if (!reported.has(text)) this.reporter.report([warning])
        reported.add(text)
      }
      return { shader, source }
    }
  }

  /** What the includes and imports of these inputs name, at any depth. */
  namedFiles(inputs: readonly string[]): Promise<Set<string>> {
    return namedFiles(
      inputs.map((input) => this.nameOf(input)),
      this.diskSettings(),
    )
  }

  private diskSettings(): DiskSettings {
    const { root, aliases } = this.settings
    return { root, aliases, text: this.standardInput }
  }

  private async linkerOf(input: string, unchecked = false): Promise<ShaderLinker> {
    if (input === STANDARD_STREAM) this.standardInput = (await readStandardInput()).toString()
    const filename = this.nameOf(input)
    const nameOf = (path: string): string => (isAbsolute(filename) ? path : relative('.', path))
    const project = this.projectOf(input)
    if (project.diagnostics.length > 0) {
      // Each of its shaders fails, and the first says why.
      const news = this.reportedProjects.has(project.path) ? [] : project.diagnostics
      this.reportedProjects.add(project.path)
      throw new ShaderError(news.map((diagnostic) => ({ ...diagnostic, filename: nameOf(diagnostic.filename) })))
    }
    const { conditions, constants } = this.settings
    return new ShaderLinker(filename, { ...this.diskSettings(), project, conditions, constants, unchecked, nameOf })
  }

  private async link(linker: ShaderLinker, filename: string, language: Language): Promise<LinkedSource> {
    try {
      if (!linker.exists()) throw new UsageError(`cannot read ${filename}: no such file`)
      return await linker.linkFor(language)
    } catch (thrown) {
      throw isLinkFailure(thrown) && !(thrown instanceof ShaderError) ? new UsageError(thrown.message) : thrown
    } finally {
      this.noteReads(linker.reads)
    }
  }

  private noteReads(reads: Reads): void {
    for (const path of reads.present) this.files.add(path)
    this.watcher?.addReads(reads)
  }
}
