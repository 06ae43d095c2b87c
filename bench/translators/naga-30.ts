import { parseWgsl, validate, writeGlsl } from 'naga-wasm'
import type { Sample } from '../shaders.js'

export function glslByNaga30({ text, entryPoints }: Sample, version: '310 es'): string[] {
  const module = parseWgsl(text)
  const info = validate(module)
  const stages = entryPoints.map(({ name, stage }) => writeGlsl(module, info, { version, stage, entryPoint: name }))
  info.free()
  module.free()
  return stages
}
