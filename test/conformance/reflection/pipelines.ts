// Builds pipelines from reflection alone, on Dawn's null driver.
import { globals } from 'webgpu'
import { reflect } from '../../built.js'
import { nullAdapter } from '../../oracles/dawn-null.js'

Object.assign(globalThis, globals)
const devices = new Map()

/** A device with just these features, or with all. */
export function deviceWith(features?: string[]) {
  const open = async () => {
    const adapter = await nullAdapter()
    const limits = Object.fromEntries(
      Object.keys(Object.getPrototypeOf(adapter.limits)).flatMap((key) =>
        key.startsWith('max') ? [[key, adapter.limits[key]]] : [],
      ),
    )
    return adapter.requestDevice({ requiredFeatures: features ?? [...adapter.features], requiredLimits: limits })
  }
  if (!devices.has(String(features))) devices.set(String(features), open())
  return devices.get(String(features))
}

export async function errorIn(device, work): Promise<string | undefined> {
  device.pushErrorScope('validation')
  let thrown
  try {
    work()
  } catch (error) {
    thrown = error
  }
  return ((await device.popErrorScope()) ?? thrown)?.message
}

function structOf(varyings) {
  const members = varyings
    .filter(({ location }) => location !== undefined)
    .map(({ location, type, interpolation, sampling }) => {
      const mode = interpolation ? `@interpolate(${[interpolation, sampling].filter(Boolean)})` : ''
      return `@location(${location}) ${mode} m${location}: ${type},`
    })
  return `${members.join().includes('f16') ? 'enable f16;' : ''}
    struct Out { @builtin(position) position: vec4f, ${members.join(' ')} }`
}

/** A vertex shader that feeds a fragment shader which has none. */
const feederOf = ({ inputs }) => `${structOf(inputs)} @vertex fn main() -> Out { return Out(); }`

/** A fragment shader that reads all that a vertex shader gives. */
const readerOf = ({ outputs }) => `${structOf(outputs)} @fragment fn main(given: Out) {}`

function targetsOf({ outputs }) {
  const targets = []
  for (const { location, type } of outputs)
    if (location !== undefined)
      targets[location] = { format: /u32/.test(type) ? 'r8uint' : /i32/.test(type) ? 'r8sint' : 'r8unorm' }
  return Array.from(targets, (target) => target ?? null)
}

export function build(
  device,
  { source, overrides },
  { entryPoints, vertexBuffers, overrides: declared },
  layout,
  isRead = false,
) {
  const module = device.createShaderModule({ code: source })
  const constants = Object.fromEntries(
    declared.flatMap(({ name, id = name, default: usual }) => {
      const value = overrides?.[name] ?? overrides?.[id] ?? (usual === undefined ? 1 : undefined)
      return value === undefined ? [] : [[id, Number(value)]]
    }),
  )
  const { compute, vertex, fragment } = Object.fromEntries(entryPoints.map((entry) => [entry.stage, entry]))
  const stage = ({ name }) => ({ module, entryPoint: name, constants })
  if (compute) return device.createComputePipeline({ layout, compute: stage(compute) })
  const reader =
    isRead && vertex ? { module: device.createShaderModule({ code: readerOf(vertex) }), targets: [] } : undefined
  return device.createRenderPipeline({
    layout,
    vertex: vertex
      ? { ...stage(vertex), buffers: Object.values(vertexBuffers) }
      : { module: device.createShaderModule({ code: feederOf(fragment) }) },
    fragment: fragment ? { ...stage(fragment), targets: targetsOf(fragment) } : reader,
    depthStencil: { format: 'depth32float', depthWriteEnabled: true, depthCompare: 'less' },
  })
}

export function layoutOf(device, { bindGroupLayouts, entryPoints }) {
  return device.createPipelineLayout({
    bindGroupLayouts: bindGroupLayouts.map((descriptor) => device.createBindGroupLayout(descriptor)),
    immediateSize: Math.max(...entryPoints.map(({ immediateSize = 0 }) => immediateSize)),
  })
}

/** Dawn's error if it cannot build the pipeline even with its own layout, and every feature. */
export async function refusalOf(row, shader, entryPoint): Promise<string | undefined> {
  const device = await deviceWith()
  return errorIn(device, () => build(device, row, reflect(shader, { entryPoint }), 'auto'))
}

/** What is wrong with our layouts: Dawn must take them with only our features, and no buffer a byte smaller. */
export async function faultOf(row, shader, entryPoint): Promise<string | undefined> {
  const reflection = reflect(shader, { entryPoint })
  const device = await deviceWith(reflection.features)
  const attempt = () => errorIn(device, () => build(device, row, reflection, layoutOf(device, reflection)))
  const error = await attempt()
  if (error) return `${entryPoint}: ${error}`

  for (const { binding, buffer } of reflection.bindGroupLayouts.flatMap(({ entries }) => entries)) {
    // A minimum of zero would turn the check off.
    if (!(buffer?.minBindingSize > 1)) continue
    buffer.minBindingSize--
    const refusal = await attempt()
    buffer.minBindingSize++
    if (!/minBindingSize|minimum binding size/.test(refusal))
      return `${entryPoint}: one byte less than ${buffer.minBindingSize} at binding ${binding} gives: ${refusal}`
  }
  return undefined
}
