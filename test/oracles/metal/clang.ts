// Compiles many shaders in one run of clang, each in a namespace of its own.
import { runTool } from '../process.js'
import { CLANG, toolchain } from './toolchain.js'

const SHADERS_PER_RUN = 400

/** `metal_stdlib` is precompiled, and defines `threadgroup` away. */
const LEFT_OUT = /^#include <metal_stdlib>|\[\[threadgroup\(\d+\)\]\]/gm

/** Messages name a shader by its index. */
const unitOf = (code: string, index: number) =>
  `namespace shader_${index} {\n#line 1 "shader ${index}"\n${code.replace(LEFT_OUT, '')}\n}\n`

/**
 * Gives an error text for each shader, or undefined. Only the exit status decides: a shader passes
 * in a batch that passes, and fails alone.
 */
export function compileInBatches(
  shaders: string[],
  argumentsFor: (batch: number[]) => string[],
): (string | undefined)[] {
  const errors = new Array(shaders.length).fill(undefined)

  function compile(batch: number[]): void {
    if (batch.length === 0) return
    const input = batch.map((i) => unitOf(shaders[i], i)).join('')
    const run = runTool(CLANG, [...toolchain().flags, ...argumentsFor(batch), '-xc++', '-'], input)
    if (run.ok) return
    if (batch.length === 1) {
      if (run.crashed) throw new Error(run.error)
      errors[batch[0]] = run.error.slice(run.error.search(/^.*error/m)).replace(/^shader \d+/gm, 'shader')
      return
    }
    const blamed = new Set([...run.error.matchAll(/^shader (\d+):\d+:\d+: error/gm)].map(([, i]) => Number(i)))
    const parts =
      blamed.size > 0
        ? [...[...blamed].map((i) => [i]), batch.filter((i) => !blamed.has(i))]
        : [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)]
    parts.forEach(compile)
  }

  const all = [...shaders.keys()]
  for (let at = 0; at < all.length; at += SHADERS_PER_RUN) compile(all.slice(at, at + SHADERS_PER_RUN))
  return errors
}
