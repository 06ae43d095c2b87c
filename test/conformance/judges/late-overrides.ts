// Gives a row's overrides to an output that kept them, as a host would: from the output's description alone.
import { compile, reflect } from '../../built.js'
import { spirvTool } from '../../oracles/khronos.js'

function givenValues({ source, overrides = {} }, entryPoint) {
  const declared = reflect(source).overrides
  return entryPoint.overrides.flatMap((override) => {
    const { id, type } = declared.find(({ name }) => name === override.name)
    const value = overrides[id] ?? overrides[override.name]
    return value === undefined ? [] : { ...override, type, value: type === 'bool' ? Boolean(value) : value }
  })
}

function literalOf({ type, value }) {
  if (type === 'u32') return `${value}u`
  if (type === 'i32') return value === -(2 ** 31) ? '(-2147483647 - 1)' : String(value)
  return type === 'bool' ? String(value) : value.toExponential()
}

function withMacros(code, values) {
  const lines = values.map((given) => `#define ${given.outputName} ${literalOf(given)}\n`).join('')
  return code.replace(/^(#version.*\n)?/, (version) => version + lines)
}

/** spirv-opt replaces the defaults, and leaves what follows from them to the driver. */
async function withSpecConstants(code, values) {
  if (values.length === 0) return code
  const pairs = values.map(({ slot, value }) => `${slot}:${value}`).join(' ')
  const result = await spirvTool('spirv-opt', ['--set-spec-const-default-value', pairs], code)
  if (!result.ok) throw new Error(result.error)
  return new Uint32Array(new Uint8Array(result.output).buffer)
}

const sizeOf = (source, entryPoint, overrides) =>
  compile(source, { target: 'wgsl', pipeline: true, entryPoint, overrides }).entryPoints[0].workgroupSize

/** A Metal host works the sizes out itself. */
function metalSettings({ source, overrides }, { name, workgroupSize, msl }, values) {
  const functionConstants = Object.fromEntries(values.map(({ slot, value }) => [slot, value]))
  const arrays = msl.threadgroupArrays ?? []
  if (arrays.length === 0 && !workgroupSize?.includes(null)) return { functionConstants }
  // As the size of an empty kernel, so that code which WebGPU would refuse with these values plays no part.
  const lengthOf = ({ length }) =>
    sizeOf(`${source}\n@compute @workgroup_size(${length}) fn host() {}`, 'host', overrides)[0]
  return {
    functionConstants,
    workgroupSize: workgroupSize.includes(null) ? sizeOf(source, name, overrides) : workgroupSize,
    threadgroupLengths: Object.fromEntries(arrays.map((array) => [array.slot, array.stride * lengthOf(array)])),
  }
}

/** The fields of a job that the values change. */
export async function asHostSets(row, code, entryPoint) {
  const values = givenValues(row, entryPoint)
  if (entryPoint.msl) return metalSettings(row, entryPoint, values)
  return { code: entryPoint.spirv ? await withSpecConstants(code, values) : withMacros(code, values) }
}
