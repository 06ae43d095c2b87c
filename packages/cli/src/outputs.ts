import { basename, dirname, join, parse, relative } from 'node:path'
import { standaloneJs } from '@polyshade/codegen'
import { type AnyTarget, type CompileOptions, compile, reflect, type Shader } from '@polyshade/compiler'
import { withSlashes } from '@polyshade/files'
import { descriptionOf, keptIn, overridesOf } from '@polyshade/options'
import { type BuildCommand, STANDARD_STREAM } from './command.js'
import { namedOutput } from './output-writer.js'

export interface OutputFile {
  path: string
  contents: string | Uint32Array | Uint8Array
  /** For a map or a reflection file: how every such file starts, which nobody writes by hand. */
  opening?: RegExp
}

const MAP_OPENING = /^\{"version":3,"sources":/
const REFLECTION_OPENING = /^\{\s+"target": "\w+",\s+"entryPoints":/

/** The path of a single output, or the start of those in a folder. `base` is the folder that the inputs share. */
export function outputPath(input: string, base: string, { destination, targets }: BuildCommand): string {
  if ('file' in destination) return namedOutput(destination.file, targets[0])
  const { dir, name } = parse(relative(base, input))
  return join(destination.folder, dir, name)
}

/** Every file that one shader gives for a target, at its `outputPath`. */
export function outputFiles(shader: Shader, target: AnyTarget, path: string, command: BuildCommand): OutputFile[] {
  const overrides = overridesOf(shader, command.overrides)
  const keepOverrides = keptIn(shader, command.options.keepOverrides)
  const filesOf = (file: string, options: CompileOptions<AnyTarget>): OutputFile[] =>
    translation(shader, file, options, command.reflect)

  const options: CompileOptions<AnyTarget> = { ...command.options, overrides, keepOverrides, target }
  if ('file' in command.destination) return filesOf(path, options)
  const { output } = descriptionOf(target)
  if (output.kind !== 'stages') return filesOf(`${path}.${output.extension}`, options)

  const { entryPoints } = reflect(shader, options)
  // With no entry point the output is a library, or else the compiler says why there is none.
  if (entryPoints.length === 0) return filesOf(`${path}.${target}`, options)
  return entryPoints.flatMap(({ name, stage }) =>
    filesOf(`${path}.${name}.${output.extensions[stage]}`, { ...options, entryPoint: name }),
  )
}

/** One output, and the files that stand beside it. */
function translation(
  shader: Shader,
  path: string,
  options: CompileOptions<AnyTarget>,
  withReflection = false,
): OutputFile[] {
  const { code: translated, map, entryPoints } = compile(shader, options)
  const code =
    descriptionOf(options.target).output.kind === 'module' && typeof translated === 'string'
      ? standaloneJs(translated, entryPoints, reflect(shader, options), path.endsWith('.cjs') ? 'commonjs' : 'module')
      : translated
  const files: OutputFile[] = [{ path, contents: code }]
  if (map) {
    const sources = map.sources.map((source) => withSlashes(relative(dirname(path), source)))
    const isInline = path === STANDARD_STREAM
    const json = JSON.stringify({ ...map, file: isInline ? undefined : basename(path), sources })
    const url = isInline
      ? `data:application/json;base64,${Buffer.from(json).toString('base64')}`
      : `${encodeURIComponent(basename(path))}.map`
    if (typeof code === 'string') files[0].contents = withMapComment(code, url)
    if (!isInline) files.push({ path: `${path}.map`, contents: json, opening: MAP_OPENING })
  }
  if (withReflection) {
    const forHost = { target: options.target, entryPoints, reflection: reflect(shader, options) }
    files.push({ path: `${path}.json`, contents: `${JSON.stringify(forHost, null, 2)}\n`, opening: REFLECTION_OPENING })
  }
  return files
}

function withMapComment(code: string, url: string): string {
  return `${code}${code.endsWith('\n') ? '' : '\n'}//# sourceMappingURL=${url}\n`
}
