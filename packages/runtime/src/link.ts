import type { GlslReport, OutputEntryPoint } from '@polyshade/compiler'
import { fail } from './fail.js'
import { Gl } from './gl.js'

/** The default export of a `?glsl` or `?webgl2` import. */
export interface GlslProgram {
  vertex?: string
  fragment?: string
  compute?: string
  entryPoints: readonly OutputEntryPoint[]
  /** In development, the place in the WGSL that each line of a stage comes from. */
  origins?: { vertex?: readonly string[]; fragment?: readonly string[]; compute?: readonly string[] }
}

export type LinkedStage = OutputEntryPoint & { glsl: GlslReport }

export function link(
  gl: WebGL2RenderingContext,
  vertex: GlslProgram,
  fragment: GlslProgram,
  definesOf: (stages: LinkedStage[]) => string[],
): [WebGLProgram, LinkedStage[]] {
  const sources = [
    [vertex, 'vertex', Gl.VERTEX_SHADER],
    [fragment, 'fragment', Gl.FRAGMENT_SHADER],
  ] as const
  /** A lost context has no extensions and links nothing, which is no fault of the shader's. */
  const refuse = (reason?: string): never => fail(gl.isContextLost() || !reason ? 'the WebGL context is lost' : reason)
  const stages = sources.flatMap(([source, name]) =>
    source.entryPoints.filter(({ stage }) => stage === name),
  ) as LinkedStage[]
  for (const { name, glsl } of stages) {
    if (glsl.version !== '300 es') fail(`'${name}' is GLSL ${glsl.version}, not 300 es`)
    for (const extension of glsl.extensions)
      if (!gl.getExtension(extension)) refuse(`'${name}' needs ${extension}, which this browser lacks`)
  }

  const defines = definesOf(stages)
  const program = gl.createProgram()
  const shaders = sources.map(([source, name, type], i) => {
    const shader = gl.createShader(type) ?? refuse()
    // WebGL needs a fragment shader even where only depth is drawn.
    const text =
      source[name] ??
      (i && fragment === vertex ? '#version 300 es\nvoid main(){}' : fail(`the import has no ${name} shader`))
    // Macros follow the version, and the lines after them keep their numbers.
    gl.shaderSource(shader, defines[i] ? text.replace('\n', `\n${defines[i]}#line 2\n`) : text)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
    return shader
  })
  gl.linkProgram(program)

  // Asking for a log waits for the driver, so only a failed link does.
  const logs = !gl.getProgramParameter(program, Gl.LINK_STATUS) && [
    ...sources.map(([{ origins }, name], i) =>
      gl
        .getShaderInfoLog(shaders[i])
        ?.replace(/\b0:(\d+)/g, (_, line) => origins?.[name]?.[line - 1] || `${name} shader, line ${line}`),
    ),
    gl.getProgramInfoLog(program),
  ]
  for (const shader of shaders) gl.deleteShader(shader)
  if (logs) {
    gl.deleteProgram(program)
    refuse(`WebGL2 rejected '${stages.map(({ name }) => name).join("' with '")}'\n${logs.join('')}`)
  }
  return [program, stages]
}
