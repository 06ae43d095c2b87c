// One entry point, translated for each API that the preview can run on.
import { analyze, compile, type Reflection, reflect, type Shader, ShaderError } from 'polyshade/compiler'
import type { GlslProgram } from 'polyshade/runtime'
import { contentsOf } from './buffers.js'
import { limitedGlsl, limitedWgsl } from './loop-limit.js'
import type { Resource, Storage } from './resources.js'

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

function forWebGl2({ shader, name, cover = '' }: Entry): WebGl2Program {
  const fragment = compile(shader, { target: 'glsl', entryPoint: name, glsl: { widenF16: true, version: '300 es' } })
  const vertex = compile(cover, { target: 'glsl' })
  return {
    vertex: vertex.code,
    fragment: limitedGlsl(fragment.code),
    entryPoints: [...vertex.entryPoints, ...fragment.entryPoints],
  }
}

function withLoopLimit({
  name,
  wgsl,
  resources,
}: Entry): Limited & { code: string; shader: Shader; reflection: Reflection } {
  const place = { group: 0, binding: 0 }
  while (resources.some(({ group, binding }) => group === 0 && binding === place.binding)) place.binding++
  const check = (counts: 'one' | 'each'): { code: string; shader: Shader } => {
    const code = limitedWgsl(wgsl, place, counts)
    return { code, shader: analyze(code, { filename: LIMITED }) }
  }
  const first = orRefusal(() => check('one'))
  const { code, shader } = 'reason' in first || first.shader.warnings.length > 0 ? check('each') : first
  const reflection = reflect(shader, { entryPoint: name })
  const variable = reflection.bindings.find(({ group, binding }) => group === 0 && binding === place.binding)
  const alarm: Storage | undefined = variable && {
    ...place,
    name: variable.name,
    kind: 'storage',
    isWritten: true,
    ...contentsOf(variable, reflection, 1),
  }
  return { code, shader, reflection, alarm }
}
