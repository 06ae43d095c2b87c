import { isAbsolute, relative } from 'node:path'
import { analyze, formatDiagnostic, type LinkedSource, type Shader, ShaderError } from '@polyshade/compiler'
import {
  type DiskSettings,
  expandAlias,
  isLinkFailure,
  type Language,
  namedFiles,
  ShaderLinker,
} from '@polyshade/files'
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

  constructor(
    private readonly settings: SourceSettings,
    private readonly reporter: Reporter,
    private readonly watcher?: Watcher,
  ) {}

  nameOf(input: string): string {
    return input === STANDARD_STREAM ? (this.settings.stdinName ?? 'stdin.wgsl') : input
  }

  async read(input: string, language: Language = 'wgsl'): Promise<ValidShader> {
    return (await this.open(input))(language)
  }

  /** For several targets of one input. Those that it does not tell apart share one link and one check. */
  async open(input: string): Promise<(language: Language) => Promise<ValidShader>> {
    if (input === STANDARD_STREAM) this.standardInput = (await readStandardInput()).toString()
    const filename = this.nameOf(input)
    const linker = new ShaderLinker(filename, {
      ...this.diskSettings(),
      conditions: this.settings.conditions,
      constants: this.settings.constants,
      nameOf: (path) => (isAbsolute(filename) ? path : relative('.', path)),
    })
    const shaders = new Map<LinkedSource, Shader>()
    const reported = new Set<string>()
    return async (language) => {
      const source = await this.link(linker, filename, language)
      const check = (): Shader => analyze(source, { warnings: this.settings.warnings })
      const shader =
        shaders.get(source) ?? this.watcher?.remembered(`check ${language} ${input}`, source, check) ?? check()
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
    return { root, text: this.standardInput, resolver: (specifier) => expandAlias(specifier, aliases, '.') }
  }

  private async link(linker: ShaderLinker, filename: string, language: Language): Promise<LinkedSource> {
    try {
      if (!linker.exists()) throw new UsageError(`cannot read ${filename}: no such file`)
      return await linker.linkFor(language)
    } catch (thrown) {
      throw isLinkFailure(thrown) && !(thrown instanceof ShaderError) ? new UsageError(thrown.message) : thrown
    } finally {
      for (const path of linker.reads.present) this.files.add(path)
      this.watcher?.addReads(linker.reads)
    }
  }
}
