// Dawn's judgement of minified WGSL.
import { analyze, compile, reflect } from '../../built.js'
import { runOnDawn } from '../../oracles/dawn.js'
import { nullDevice } from '../../oracles/dawn-null.js'
import { judgeEach, thrownOutcome } from '../outcome.js'
import { packs } from '../shared.js'

/** With `constants`, it also makes a compute pipeline of `main`. */
async function dawnError(code, constants) {
  const device = await nullDevice()
  device.pushErrorScope('validation')
  const module = device.createShaderModule({ code })
  if (constants) device.createComputePipeline({ layout: 'auto', compute: { module, entryPoint: 'main', constants } })
  return (await device.popErrorScope())?.message
}

/** Takes [{ code }] and gives, for each, an error text or nothing. One at a time, as they share a device's error scopes. */
export async function dawn(shaders) {
  const errors = []
  for (const { code } of shaders) errors.push(await dawnError(code))
  return errors
}

/** All that WebGPU sees of a shader: no name but those of entry points and overrides. */
function outline(input) {
  const { entryPoints, overrides, bindings } = reflect(input)
  const ports = (list) => list.map((port) => ({ ...port, name: undefined }))
  const layoutOf = ({ name }) => bindings.find((binding) => binding.name === name).layout
  return JSON.stringify({
    overrides: overrides.toSorted((a, b) => a.name.localeCompare(b.name)),
    entryPoints: entryPoints.map(({ name, stage, workgroupSize, inputs, outputs, resources }) => ({
      name,
      stage,
      workgroupSize,
      inputs: ports(inputs),
      outputs: ports(outputs),
      resources: resources.map((resource) => [resource.group, resource.binding, resource.kind, layoutOf(resource)]),
    })),
  })
}

/** A library keeps its declarations. With an entry point added and its functions kept, it takes the whole treatment. */
async function wholeLibraryFault(source) {
  const keepNames = [...source.matchAll(/\b(?:fn|var<[^>]*>)\s+(\w+)/g)].map(([, name]) => name)
  const program = `${source}\n@compute @workgroup_size(1) fn added_entry_point() {}`
  const { code } = compile(program, { target: 'wgsl', minify: true, keepNames })
  const error = await dawnError(code)
  return error && `as a whole program: ${error}\n${code}`
}

async function validityFault({ source, expect, overrides = {} }, minify) {
  const shader = analyze(source)
  const { code } = compile(shader, { target: 'wgsl', minify })
  const makesPipeline = expect === 'pipeline-valid'
  const error = await dawnError(code, makesPipeline && overrides)
  // Our device has the default limits, which a few sources are past as they stand.
  if (error && !(makesPipeline && (await dawnError(source, overrides)))) return `${error}\n${code}`
  if (outline(code) !== outline(shader)) return `the interface changed\n${outline(shader)}\n${outline(code)}`
  if (minify === true && reflect(shader).entryPoints.length === 0) return wholeLibraryFault(source)
  if (expect === 'pipeline-invalid' || Object.keys(overrides).length === 0) return undefined
  const baked = compile(shader, { target: 'wgsl', minify, overrides }).code
  const bakedError = await dawnError(baked)
  return bakedError && `with overrides baked: ${bakedError}\n${baked}`
}

const judging = (faultOf) => (minify) => (rows) => judgeEach(rows, (row) => faultOf(row, minify), thrownOutcome)

/** For valid sources: each stays valid, with the same interface. */
export const staysValid = judging(validityFault)

async function resultFault(row, minify) {
  const { source, entryPoint, overrides, workgroups } = row
  const { code } = compile(source, { target: 'wgsl', minify, overrides })
  const buffers = packs.initialBuffers(row)
  // The source's own bindings: Dawn's automatic layout refuses them unless the output uses just the same.
  const { resources } = reflect(source, { entryPoint }).entryPoints[0]
  const answer = await runOnDawn({
    shader: code,
    entry: entryPoint,
    workgroups,
    buffers: resources.map((resource) => ({
      set: resource.group,
      binding: resource.binding,
      bytes: buffers.get(packs.slot(resource)),
    })),
  })
  if (!answer.ok) return `${answer.error}\n${code}`
  for (const [i, resource] of resources.entries()) buffers.set(packs.slot(resource), answer.buffers[i])
  const mismatches = packs.check(row, buffers)
  return mismatches.length > 0 && `${JSON.stringify(mismatches.slice(0, 3))}\n${code}`
}

/** For rows in the format of the execution pack. */
export const keepsResults = judging(resultFault)
