import {
  type AnyTarget,
  analyze,
  type CompileOptions,
  compile,
  type Diagnostic,
  reflect,
  type Shader,
  ShaderError,
  type SourceMap,
} from 'polyshade/compiler'
import { planPreview } from '../preview/plan.js'
import { listingOf } from './matches.js'
import { asProblems, FILENAME, problemsIn } from './queries.js'
import { type Build, type Report, type Request, type Size, TARGETS, type TargetResult } from './report.js'

interface Checked {
  source: string
  opening: number
  shader: Shader
  milliseconds: number
}

let lastRight: Checked | undefined

/** Checks the text, and builds it or, while it is wrong, the last form of it that was right. */
export async function report(request: Request): Promise<Report> {
  const { source, opening } = request
  if (lastRight?.opening !== opening) lastRight = undefined
  const started = performance.now()
  const shader = orDiagnostics(() => analyze(source, { filename: FILENAME }))
  if (!Array.isArray(shader)) lastRight = { source, opening, shader, milliseconds: performance.now() - started }
  const problems = await problemsIn(source)
  // The queries accept conditions and imports, which the playground does not link.
  const isUnexplained = Array.isArray(shader) && problems.every(({ severity }) => severity !== 'error')
  return {
    problems: isUnexplained ? await asProblems(source, shader) : problems,
    build: lastRight && (await build(lastRight, request)),
  }
}

async function build({ source, shader, milliseconds }: Checked, { tab, settings }: Request): Promise<Build> {
  const reflection = reflect(shader)
  const { entryPoints } = reflection
  const entryPoint = (
    entryPoints.find(({ name }) => name === settings.entryPoint) ??
    entryPoints.find(({ stage }) => stage === 'fragment') ??
    entryPoints.at(0)
  )?.name
  const { minify, version, strict } = settings
  const options: Record<AnyTarget, Omit<CompileOptions, 'target'>> = {
    wgsl: { minify: settings.wgsl },
    glsl: { minify, entryPoint, glsl: { version } },
    webgl2: { minify, entryPoint },
    msl: { minify },
    hlsl: { minify },
    spirv: {},
    js: { js: { strict } },
  }

  const started = performance.now()
  const outputs = TARGETS.map((target) =>
    orDiagnostics(() => compile(shader, { ...options[target], target, sourceMap: target === tab })),
  )
  const spent = milliseconds + performance.now() - started

  const targets = {} as Record<AnyTarget, TargetResult>
  for (const [i, output] of outputs.entries())
    targets[TARGETS[i]] = Array.isArray(output)
      ? { refusal: await asProblems(source, output) }
      : { size: await sizeOf(output.code) }
  const shown = outputs[TARGETS.indexOf(tab as AnyTarget)]
  const named = outputs[TARGETS.indexOf(settings.target)]
  return {
    source,
    sourceSize: await sizeOf(source),
    reflection,
    entryPoint,
    targets,
    listing: shown && 'code' in shown ? listingOf(source, shown.code, shown.map as SourceMap) : undefined,
    outputEntryPoints: 'code' in named ? named.entryPoints : undefined,
    preview: planPreview(shader, reflection, entryPoint),
    milliseconds: spent,
  }
}

function orDiagnostics<Result>(attempt: () => Result): Result | Diagnostic[] {
  try {
    return attempt()
  } catch (thrown) {
    if (thrown instanceof ShaderError) return thrown.diagnostics
    throw thrown
  }
}

async function sizeOf(code: string | Uint32Array): Promise<Size> {
  const blob = new Blob([code as BlobPart])
  const gzipped = await new Response(blob.stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer()
  return { raw: blob.size, gzipped: gzipped.byteLength }
}
