import { fail } from './fail.js'
import type { LinkedStage } from './link.js'

/** By WGSL name, or by `@id`. */
export type Constants<Name extends string = string> = { readonly [Key in Name | number]?: number | boolean }

/** WebGPU's conversion of a pipeline constant, as GLSL spells the result. Nothing, if the type cannot hold it. */
function literalOf(given: number | boolean, type: string): string | false {
  const value = typeof given === 'boolean' ? +given : given
  if (!Number.isFinite(value)) return false
  if (type === 'bool') return `${value !== 0}`
  if (type === 'i32') return Math.trunc(value) === (value | 0) && `${value | 0}`
  if (type === 'u32') return Math.trunc(value) === value >>> 0 && `${value >>> 0}u`
  return Math.abs(Math.fround(value)) < (type === 'f16' ? 65520 : 1e39) && value.toExponential()
}

/** For each stage, the lines that define its macros. As in WebGPU, an override that no stage uses may still be given. */
export function definesOf(stages: LinkedStage[], constants: Constants = {}): string[] {
  const kept = stages.flatMap(({ glsl }) => glsl.keptOverrides ?? [])
  const values = new Map(Object.entries(constants))
  for (const [key] of values)
    if (!kept.some(({ name, id = name }) => key === name || key === `${id}`))
      fail(`'${key}' is no override that the import keeps with ?keep-overrides`)

  return stages.map(({ glsl, overrides }) => {
    let lines = ''
    for (const { name, id = name, type, hasDefault } of glsl.keptOverrides ?? []) {
      const used = overrides?.find((override) => override.name === name)
      const value = values.get(name) ?? values.get(`${id}`)
      if (value !== undefined) {
        const literal = literalOf(value, type) || fail(`the override '${name}' is ${type}, and cannot be ${value}`)
        if (used) lines += `#define ${used.outputName} ${literal}\n`
      } else if (used && !hasDefault) fail(`the override '${name}' needs a value`)
    }
    return lines
  })
}
