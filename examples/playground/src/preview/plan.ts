import {
  compile,
  type ReflectedEntryPoint,
  type Reflection,
  type Shader,
  ShaderError,
  type Varying,
} from 'polyshade/compiler'
import type { GlslProgram } from 'polyshade/runtime'
import { type UniformBuffer, uniformBufferOf } from './feeds.js'
import { withLoopLimit } from './loop-limit.js'

/** A fragment shader, with a vertex shader that covers the canvas. */
export interface PreviewPlan {
  name: string
  program: GlslProgram
  buffers: UniformBuffer[]
  /** Whether the file has a vertex shader of its own, which the preview does not run. */
  skipsVertex: boolean
}

/** Plans the preview of the chosen entry point or else the first fragment shader, or says why there can be none. */
export function planPreview(shader: Shader, reflection: Reflection, chosen?: string): PreviewPlan | { reason: string } {
  const fragments = reflection.entryPoints.filter(({ stage }) => stage === 'fragment')
  const entry = fragments.find(({ name }) => name === chosen) ?? fragments.at(0)
  if (!entry) return { reason: 'The preview draws a @fragment function, and this shader has none.' }
  try {
    const fragment = compile(shader, { target: 'glsl', entryPoint: entry.name, glsl: { widenF16: true } })
    const obstacle = obstacleIn(entry)
    if (obstacle) return { reason: `'${entry.name}' ${obstacle}.` }
    const vertex = compile(coveringShader(varyingsOf(entry)), { target: 'glsl' })
    return {
      name: entry.name,
      program: {
        vertex: vertex.code,
        fragment: withLoopLimit(fragment.code),
        entryPoints: [...vertex.entryPoints, ...fragment.entryPoints],
      },
      buffers: reflection.bindings
        .filter((binding) => entry.resources.some(({ name }) => name === binding.name))
        .map((binding) => uniformBufferOf(binding, reflection)),
      skipsVertex: reflection.entryPoints.some(({ stage }) => stage === 'vertex'),
    }
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
    const [{ line, message }] = thrown.diagnostics
    return { reason: `The preview runs on WebGL2. Line ${line}: ${message}.` }
  }
}

const varyingsOf = ({ inputs }: ReflectedEntryPoint): Varying[] => inputs.filter(({ builtin }) => !builtin)

function obstacleIn(entry: ReflectedEntryPoint): string | undefined {
  const resource = entry.resources.find(({ kind }) => kind !== 'uniform-buffer')
  if (resource) return `uses the ${resource.kind} '${resource.name}', and the preview binds only uniform buffers`
  if (entry.immediateSize) return 'uses a var<immediate>, and the preview binds only uniform buffers'
  const input = varyingsOf(entry).find(({ type, interpolation }) => type !== 'vec2<f32>' || interpolation === 'flat')
  if (input) return `takes '${input.name}' from a vertex shader, and the preview gives only a smooth vec2f`
  const colour = entry.outputs.find(({ location }) => location === 0)
  if (!colour || !/^vec4<f\d+>$/.test(colour.type))
    return 'does not return a vec4f at @location(0), so it has no colour to show'
}

/** One triangle over the canvas. Each varying runs from 0 at the top left to 1 at the bottom right. */
function coveringShader(varyings: Varying[]): string {
  const members = varyings.map(
    ({ location, interpolation = 'perspective', sampling = 'center' }) =>
      `@location(${location}) @interpolate(${interpolation}, ${sampling}) uv${location}: vec2f,`,
  )
  return `struct Corner { @builtin(position) position: vec4f, ${members.join(' ')} }
    @vertex fn cover(@builtin(vertex_index) i: u32) -> Corner {
      let uv = 2 * vec2f(vec2(i & 1, i >> 1));
      return Corner(vec4(2 * uv.x - 1, 1 - 2 * uv.y, 0, 1), ${varyings.map(() => 'uv').join(', ')});
    }`
}
