import { type LinkedSource, type LinkOptions, link, ShaderError } from '@polyshade/compiler/wgsl'
import { conditionOf, type Language, TARGET_CONDITIONS, withTargetCondition } from '@polyshade/options'
import type { Reads } from './dependencies.js'
import { DiskHost, type DiskSettings, ReadError } from './disk-host.js'

export type { Language }

export const isTargetCondition = (name: string): boolean => TARGET_CONDITIONS.includes(name)

/** Whether a link would have been another without this language's condition, or with it. */
export const testsTarget = ({ conditions }: LinkedSource, language: Language): boolean =>
  conditions.includes(conditionOf(language))

/** What linking throws for a shader that is wrong or cannot be read. */
export const isLinkFailure = (thrown: unknown): thrown is ShaderError | ReadError =>
  thrown instanceof ShaderError || thrown instanceof ReadError

/**
 * A shader on disk, to be linked for any number of targets, with the aliases, conditions and constants of its project.
 * Each of its files is read once.
 */
export class ShaderLinker {
  private readonly host: DiskHost
  private readonly links = new Map<Language, LinkedSource>()

  constructor(
    private readonly filename: string,
    private readonly settings: DiskSettings & LinkOptions,
  ) {
    this.host = new DiskHost(filename, settings)
  }

  /** Of all the links so far. */
  get reads(): Reads {
    return this.host
  }

  /** Throws if it exists, but cannot be read. */
  exists(): boolean {
    return this.host.read(this.filename) !== undefined
  }

  /** Targets that the shader does not tell apart get the very same object. */
  async linkFor(language: Language): Promise<LinkedSource> {
    const { filename, host, settings, links } = this
    host.project.requireValid()
    const { conditions, constants } = host.project.under(settings)
    const { unchecked } = settings
    const own = unchecked ? conditions : withTargetCondition(conditions, language)
    const isSet = own !== conditions
    for (const [other, source] of links)
      if (!isSet || other === language || !(testsTarget(source, other) || testsTarget(source, language))) return source
    const source = await link(filename, host, { conditions: own, constants, unchecked })
    links.set(language, source)
    return source
  }
}
