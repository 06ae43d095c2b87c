import {
  compile,
  type ReflectedEntryPoint,
  type Reflection,
  reflect,
  type Shader,
  type Varying,
} from 'polyshade/compiler'
import { lengthOf } from './buffers.js'
import { orRefusal, type Programs, programsFor, type Refusal } from './programs.js'
import { isWritten, Obstacle, PICTURE_SIZE, type Resource, resourceFor } from './resources.js'

/** A fragment shader over the whole canvas, or one dispatch of a compute shader. */
export interface PreviewPlan {
  name: string
  /** How many to dispatch, for a compute shader. */
  workgroups?: [x: number, y: number]
  resources: Resource[]
  programs: Programs
  /** Whether the file has a vertex shader of its own, which the preview does not run. */
  skipsVertex: boolean
}

/** Of an array that has none of its own, unless there is an invocation for each pixel. */
const ARRAY_LENGTH = 256
const MOST_WORKGROUPS = 65_535

/** Plans the preview of the chosen entry point, or else of the first that it can run, or says why there can be none. */
export function planPreview(shader: Shader, { entryPoints }: Reflection, chosen?: string): PreviewPlan | Refusal {
  const runnable = entryPoints.filter(({ stage }) => stage !== 'vertex')
  const entry =
    runnable.find(({ name }) => name === chosen) ?? runnable.find(({ stage }) => stage === 'fragment') ?? runnable.at(0)
  if (!entry) return { reason: 'The preview runs a @fragment or a @compute function, and this shader has none.' }
  const { name, stage } = entry
  try {
    return orRefusal(() => {
      // It fails where an override has no value.
      const wgsl = compile(shader, { target: 'wgsl', entryPoint: name, pipeline: true, minify: true }).code
      if (entry.immediateSize) throw new Obstacle('uses a var<immediate>, which the preview does not set')
      const reflection = reflect(shader, { entryPoint: name })
      const job = stage === 'compute' ? dispatchOf(entry, reflection) : drawOf(entry, reflection)
      const cover = stage === 'compute' ? undefined : coveringShader(varyingsOf(entry))
      return {
        name,
        ...job,
        programs: programsFor({ shader, name, wgsl, cover, resources: job.resources }),
        skipsVertex: stage === 'fragment' && entryPoints.length > runnable.length,
      }
    })
  } catch (thrown) {
    if (thrown instanceof Obstacle) return { reason: `'${name}' ${thrown.message}.` }
    throw thrown
  }
}

type Job = Pick<PreviewPlan, 'resources' | 'workgroups'>

const resourcesOf = (reflection: Reflection, length: number): Resource[] =>
  reflection.bindings.map((binding) => resourceFor(binding, reflection, length))

const varyingsOf = ({ inputs }: ReflectedEntryPoint): Varying[] => inputs.filter(({ builtin }) => !builtin)

function drawOf(entry: ReflectedEntryPoint, reflection: Reflection): Job {
  const input = varyingsOf(entry).find(({ type, interpolation }) => type !== 'vec2<f32>' || interpolation === 'flat')
  if (input) throw new Obstacle(`takes '${input.name}' from a vertex shader, and the preview gives only a smooth vec2f`)
  const colour = entry.outputs.find(({ location }) => location === 0)
  if (!colour || !/^vec4<f\d+>$/.test(colour.type))
    throw new Obstacle('does not return a vec4f at @location(0), so it has no colour to show')
  return { resources: resourcesOf(reflection, ARRAY_LENGTH) }
}

/** An invocation for each pixel of a picture, or else for each element of the longest array. */
function dispatchOf(entry: ReflectedEntryPoint, reflection: Reflection): Job {
  const [x, y] = (entry.defaultWorkgroupSize ?? entry.workgroupSize ?? []).map((size) => size ?? 1)
  const { width, height } = PICTURE_SIZE
  const isGrid = y > 1 || entry.resources.some(({ kind }) => kind === 'storage-texture')
  const resources = resourcesOf(reflection, isGrid ? width * height : ARRAY_LENGTH)
  if (!resources.some(isWritten))
    throw new Obstacle('writes no storage texture and no buffer, so it has nothing to show')
  if (isGrid) return { resources, workgroups: [Math.ceil(width / x), Math.ceil(height / y)] }
  const length = Math.max(...resources.map((resource) => (resource.kind === 'storage' ? lengthOf(resource.part) : 1)))
  if (length / x > MOST_WORKGROUPS) throw new Obstacle('needs more than 65,535 workgroups to cover its longest array')
  return { resources, workgroups: [Math.ceil(length / x), 1] }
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
