// Two shaders put every pair of resources at one binding. Dawn must build their pipeline from the merged layout, and
// where we see a conflict it must find no layout at all.
import { reflect, ShaderError } from '../../built.js'
import { judgeEach } from '../outcome.js'
import { deviceWith, errorIn, layoutOf } from '../reflection/pipelines.js'

const SAMPLER = '@group(2) @binding(0) var s: sampler;'
const textureAt = (binding, type) => `@group(1) @binding(${binding}) var t: ${type};`

/** A declaration of `r`, a use of it, and what that use needs. */
const RESOURCES = {
  uniform: ['<uniform> r: f32'],
  'larger uniform': ['<uniform> r: mat4x4f'],
  'read-only storage': ['<storage> r: array<vec4f>', 'r[0]'],
  storage: ['<storage, read_write> r: f32'],
  'loaded texture': [' r: texture_2d<f32>'],
  'sampled texture': [' r: texture_2d<f32>', 'textureSampleLevel(r, s, vec2f(), 0)', SAMPLER],
  'integer texture': [' r: texture_2d<u32>'],
  'texture array': [' r: texture_2d_array<f32>'],
  multisampled: [' r: texture_multisampled_2d<f32>'],
  depth: [' r: texture_depth_2d'],
  video: [' r: texture_external'],
  'read image': [' r: texture_storage_2d<r32float, read>'],
  'written image': [' r: texture_storage_2d<r32float, write>'],
  'read and written image': [' r: texture_storage_2d<r32float, read_write>'],
  'image of another format': [' r: texture_storage_2d<r32uint, write>'],
  sampler: [' r: sampler', 'textureSampleLevel(t, r, vec2f(), 0)', textureAt(0, 'texture_2d<f32>')],
  'sampler of depth': [' r: sampler', 'textureSampleLevel(t, r, vec2f(), 0)', textureAt(1, 'texture_depth_2d')],
  comparison: [' r: sampler_comparison'],
}

const STAGES = {
  vertex: (use) => `@vertex fn main() -> @builtin(position) vec4f { _ = ${use}; return vec4f(); }`,
  fragment: (use) => `@fragment fn main() -> @location(0) vec4f { _ = ${use}; return vec4f(); }`,
  compute: (use) => `@compute @workgroup_size(1) fn main() { _ = ${use}; }`,
}

function shaderOf(resource, stage) {
  const [declaration, use = 'r', needs = ''] = RESOURCES[resource]
  return `@group(0) @binding(3) var${declaration}; ${needs}\n${STAGES[stage](use)}`
}

/** A vertex shader writes to nothing, so such a pair shares a layout between two compute pipelines. */
const rows = () =>
  Object.keys(RESOURCES).flatMap((first) =>
    Object.keys(RESOURCES).map((second) => {
      const stages = /write/.test(RESOURCES[first][0]) ? ['compute', 'compute'] : ['vertex', 'fragment']
      return { id: `${first} and ${second}`, stages, codes: [shaderOf(first, stages[0]), shaderOf(second, stages[1])] }
    }),
  )

function errorWith(device, { stages, codes }, reflection) {
  return errorIn(device, () => {
    const layout = layoutOf(device, { ...reflection, entryPoints: [reflection] })
    const [first, second] = codes.map((code) => ({ module: device.createShaderModule({ code }) }))
    if (stages[0] === 'compute')
      for (const compute of [first, second]) device.createComputePipeline({ layout, compute })
    else
      device.createRenderPipeline({ layout, vertex: first, fragment: { ...second, targets: [{ format: 'r8unorm' }] } })
  })
}

async function faultOf(row) {
  const device = await deviceWith()
  try {
    return await errorWith(device, row, reflect(row.codes))
  } catch (thrown) {
    if (!(thrown instanceof ShaderError)) throw thrown
  }
  // The other bindings merge once the second shader's is out of the way.
  const apart = reflect([row.codes[0], row.codes[1].replace('@binding(3)', '@binding(4)')])
  const visibility = apart.bindGroupLayouts[0].entries.reduce((all, entry) => all | entry.visibility, 0)
  for (const resource of Object.keys(RESOURCES)) {
    const [{ layout }] = reflect(shaderOf(resource, 'compute')).bindings
    const buffer = layout.buffer && { type: layout.buffer.type }
    apart.bindGroupLayouts[0].entries = [{ ...layout, buffer, visibility }]
    if (!(await errorWith(device, row, apart))) return `we see a conflict, but Dawn takes the layout of: ${resource}`
  }
  return undefined
}

export const suites = [{ name: 'reflection/merged', rows, run: (chosen) => judgeEach(chosen, faultOf) }]
