import type { CheckTarget } from '@polyshade/compiler'
import type { Diagnostic, LinkedSource } from '@polyshade/compiler/wgsl'
import type { Language, ShaderLinker } from '@polyshade/files'
import { languageOf } from '@polyshade/options'
import type { Translator } from './translator.js'

/** The shader of one import, linked and checked for each target. Targets that it does not tell apart share the work. */
export class Translators {
  private readonly bySource = new Map<LinkedSource, Translator>()

  constructor(
    private readonly linker: ShaderLinker,
    private readonly check: (source: LinkedSource, language: Language) => Translator,
  ) {}

  /** Throws if the shader is wrong under that target's condition. */
  async for(target: CheckTarget): Promise<Translator> {
    const language = languageOf(target)
    const source = await this.linker.linkFor(language)
    const translator = this.bySource.get(source) ?? this.check(source, language)
    this.bySource.set(source, translator)
    return translator
  }

  /** Of the targets so far. */
  get sources(): LinkedSource[] {
    return [...this.bySource.keys()]
  }

  get warnings(): Diagnostic[] {
    return [...this.bySource.values()].flatMap(({ shader }) => shader.warnings)
  }
}
