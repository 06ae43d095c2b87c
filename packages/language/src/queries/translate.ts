import { type AnyTarget, analyze, compile, link, reflect, ShaderError } from '@polyshade/compiler'
import { descriptionOf, languageOf } from '@polyshade/options'
import { stemOf } from '../host.js'
import { hostOf, linkOptionsOf } from '../program/root.js'
import { disassemble } from '../spirv/disassemble.js'
import type { Snapshot } from '../workspace.js'

export interface Translation {
  /** As the command would name the file. */
  readonly name: string
  /** The target, or `glsl` for WebGL2. */
  readonly language: AnyTarget
  readonly text: string
}

/** One output, or for GLSL one for each entry point. Throws a `ShaderError` as the build would. */
export async function translate(snapshot: Snapshot, filename: string, target: AnyTarget): Promise<Translation[]> {
  const language = languageOf(target)
  const root = { filename }
  const settings = await snapshot.settingsOf(filename)
  if (settings.errors?.length) throw new ShaderError([...settings.errors])
  const linkOptions = linkOptionsOf(settings, root, language)
  const shader = analyze(await link(filename, hostOf(snapshot, root), linkOptions))
  const { output } = descriptionOf(target)
  const translation = (ending: string, entryPoint?: string): Translation => {
    const { code } = compile(shader, { target, entryPoint })
    const name = `${stemOf(filename)}.${ending}`
    return {
      name,
      language,
      text: typeof code === 'string' ? code : disassemble(code).text,
    }
  }
  if (output.kind !== 'stages') return [translation(output.extension)]
  const { entryPoints } = reflect(shader)
  if (entryPoints.length === 0) return [translation(language)]
  return entryPoints.map(({ name, stage }) => translation(`${name}.${output.extensions[stage]}`, name))
}
