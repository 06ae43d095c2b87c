// One entry point, translated for each API that the preview can run on.
import { analyze, compile, type Reflection, reflect, type Shader, ShaderError } from 'polyshade/compiler'
import type { GlslProgram } from 'polyshade/runtime'
import { type Limit, limitedGlsl, limitedWgsl } from './loop-limit.js'
import { type Resource, type Storage, storageFor } from './resources.js'

export interface Refusal {
  reason: string
}

interface Limited {
  /** The buffer that a loop sets when it passes the limit. */
  alarm?: Storage
}

export interface WebGpuProgram extends Limited, Pick<Reflection, 'bindGroupLayouts' | 'features'> {
  code: string
  /** The vertex shader, for a fragment shader. */
  cover?: string
}

export interface WebGl2Program extends Limited, GlslProgram {}

export interface JsProgram extends Limited {
  code: string
}

export interface Programs {
  webgpu: WebGpuProgram | Refusal
  webgl2: WebGl2Program | Refusal
  js: JsProgram | Refusal
}

export type Api = keyof Programs

interface Entry {
  shader: Shader
  name: string
  /** All that the entry point needs, minified. */
  wgsl: string
  cover?: string
  resources: Resource[]
}

export function orRefusal<Result>(attempt: () => Result): Result | Refusal {
  try {
    return attempt()
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
    const [{ filename, line, message }] = thrown.diagnostics
    return { reason: filename === LIMITED ? `With a limit on its loops, ${message}.` : `Line ${line}: ${message}.` }
  }
}

/** The name of a text that the user has not seen. */
const LIMITED = 'limited.wgsl'

export function programsFor(entry: Entry): Programs {
  const { shader, name } = entry
  return {
    webgpu: orRefusal(() => forWebGpu(entry)),
    webgl2: orRefusal(() => forWebGl2(entry)),
    // Its loops need no limit, since its worker can be stopped.
    js: orRefusal(() => ({ code: compile(shader, { target: 'js', entryPoint: name }).code })),
  }
}

function forWebGpu(entry: Entry): WebGpuProgram {
  const { code, reflection, alarm } = withLoopLimit(entry)
  return {
    code,
    cover: entry.cover,
    bindGroupLayouts: reflection.bindGroupLayouts,
    features: reflection.features,
    alarm,
  }
}

function forWebGl2(entry: Entry): WebGl2Program {
  const options = { target: 'webgl2', entryPoint: entry.name, glsl: { widenF16: true } } as const
  // Even a kernel is tried as it was written, so that a refusal names the user's line.
  const written = compile(entry.shader, options)
  if (!entry.cover) {
    const { shader, alarm } = withLoopLimit(entry)
    const { code, entryPoints } = alarm ? compile(shader, options) : written
    return { compute: code, entryPoints, alarm }
  }
  const vertex = compile(entry.cover, { target: 'webgl2' })
  return {
    vertex: vertex.code,
    fragment: limitedGlsl(written.code),
    entryPoints: [...vertex.entryPoints, ...written.entryPoints],
  }
}

interface LimitedEntry extends Limited {
  code: string
  shader: Shader
  reflection: Reflection
}

function withLoopLimit({ name, wgsl, resources }: Entry): LimitedEntry {
  let free = 0
  while (resources.some(({ group, binding }) => group === 0 && binding === free)) free++
  function counting(counts: Limit['counts']): LimitedEntry {
    const code = limitedWgsl(wgsl, { entryPoint: name, alarm: free, counts })
    const shader = analyze(code, { filename: LIMITED })
    const reflection = reflect(shader, { entryPoint: name })
    const variable = reflection.bindings.find(({ group, binding }) => group === 0 && binding === free)
    return { code, shader, reflection, alarm: variable && storageFor(variable, reflection, 1) }
  }
  const together = orRefusal(() => counting('one'))
  return 'reason' in together ? counting('each') : together
}
