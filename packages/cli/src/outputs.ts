import { basename, dirname, relative, sep } from 'node:path'
import { overridesOf } from '@polyshade/common'
import { type CompileOptions, compile, type Output, reflect, type Shader } from '@polyshade/compiler'
import type { BuildCommand } from './arguments.js'

export interface OutputFile {
  path: string
  contents: string | Uint32Array
}

const EXTENSIONS = {
  wgsl: 'wgsl',
  msl: 'metal',
  hlsl: 'hlsl',
  spirv: 'spv',
  vertex: 'vert',
  fragment: 'frag',
  compute: 'comp',
}

/** Every file that one shader gives. `stem` is their path without an extension. */
export function outputFiles(shader: Shader, stem: string, command: BuildCommand): OutputFile[] {
  const overrides = overridesOf(shader, command.overrides)
  return command.targets.flatMap((target) => {
    const options: CompileOptions = { ...command.options, overrides, target }
    if (target !== 'glsl') return withMap(`${stem}.${EXTENSIONS[target]}`, compile(shader, options))

    const { entryPoints } = reflect(shader, options)
    // With no entry point there is nothing to write, and the compiler says why.
    if (entryPoints.length === 0) compile(shader, options)
    return entryPoints.flatMap(({ name, stage }) =>
      withMap(`${stem}.${name}.${EXTENSIONS[stage]}`, compile(shader, { ...options, entryPoint: name })),
    )
  })
}

function withMap(path: string, { code, map }: Output): OutputFile[] {
  if (!map) return [{ path, contents: code }]
  const file = basename(path)
  const sources = map.sources.map((source) => relative(dirname(path), source).replaceAll(sep, '/'))
  return [
    { path, contents: typeof code === 'string' ? withMapComment(code, file) : code },
    { path: `${path}.map`, contents: JSON.stringify({ ...map, file, sources }) },
  ]
}

function withMapComment(code: string, file: string): string {
  return `${code}${code.endsWith('\n') ? '' : '\n'}//# sourceMappingURL=${encodeURIComponent(file)}.map\n`
}
