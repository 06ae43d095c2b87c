import { isAbsolute, relative } from 'node:path'
import { analyze, type LinkedSource, type Shader, ShaderError } from '@polyshade/compiler'
import { type DiskSettings, expandAlias, linkFile, namedFiles } from '@polyshade/files'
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

  async read(input: string): Promise<ValidShader> {
    const source = await this.link(input)
    const check = (): Shader => analyze(source, { warnings: this.settings.warnings })
    const shader = this.watcher?.remembered(`check ${input}`, source, check) ?? check()
    this.reporter.report(shader.warnings)
    return { shader, source }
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

  private async link(input: string): Promise<LinkedSource> {
    if (input === STANDARD_STREAM) this.standardInput = (await readStandardInput()).toString()
    const filename = this.nameOf(input)
    const linking = await linkFile(filename, {
      ...this.diskSettings(),
      conditions: this.settings.conditions,
      nameOf: (path) => (isAbsolute(filename) ? path : relative('.', path)),
    })
    if (!linking) throw new UsageError(`cannot read ${filename}: no such file`)

    for (const path of linking.reads.present) this.files.add(path)
    this.watcher?.addReads(linking.reads)
    if ('source' in linking) return linking.source
    throw linking.error instanceof ShaderError ? linking.error : new UsageError(linking.error.message)
  }
}
