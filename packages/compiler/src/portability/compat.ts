// What WebGPU's compatibility mode refuses beyond core WebGPU, by static use. An error fails the pipeline's creation,
// and a warning is for what fails only later, or with another shader.

import { inputsOf, outputsOf } from '../analysis/ports.js'
import { reachableFunctions } from '../analysis/reach.js'
import { type Place, type Problem, problem } from '../diagnostics/problem.js'
import { ExpressionKind } from '../ir/expression.js'
import type { EntryFunc, Func, Module } from '../ir/module.js'
import type { StageSlot, Variable } from '../ir/symbols.js'
import { SAMPLER, textureInfo } from '../ir/textures.js'
import { Trait } from '../ir/traits.js'
import { forEachExpression } from '../ir/walk.js'
import type { OverrideDefaults } from '../reflection/values.js'
import { exceededLimits } from './compat-limits.js'

const refusal = (place: Place, feature: string, wayOut: string): Problem =>
  problem(place, 'unsupported-on-target', feature, "WebGPU's compatibility mode", wayOut)

function hazard(place: Place, failure: string, wayOut: string): Problem {
  const found = problem(place, 'compat-hazard', failure, wayOut)
  found.severity = 'warning'
  return found
}

/** Unlike the other limits, this one is held against a bind group. */
const MAX_UNIFORM_BYTES = 16384

export function compatRefusals(
  module: Module,
  entryPoints: readonly EntryFunc[],
  defaults: OverrideDefaults,
): Problem[] {
  const used = new Set(entryPoints.flatMap(({ callee }) => [...callee.uses]))
  const hasFragment = module.functions.some(({ entry }) => entry?.stage === 'fragment')
  return [
    ...entryPoints.flatMap((func) => [...refusedPorts(func, hasFragment)]),
    ...[...used].flatMap((variable) => [...refusedResource(variable)]),
    ...reachableFunctions(module, entryPoints).flatMap(refusedCalls),
    ...entryPoints
      .flatMap((func) => exceededLimits(module, func, defaults))
      .map(({ at, feature, wayOut }) => refusal(at, feature, wayOut)),
  ]
}

function* refusedPorts(func: EntryFunc, hasFragment: boolean): Generator<Problem> {
  const [inputs, outputs] = [inputsOf(func), outputsOf(func)]
  for (const { slot, at } of [...inputs, ...outputs]) {
    if (slot.builtin === 'sample_index') yield refusal(at, '@builtin(sample_index)', 'shade once for each pixel')
    if (slot.builtin === 'sample_mask') yield refusal(at, '@builtin(sample_mask)', 'use discard or alpha to coverage')
  }
  // Only a value that passes from one stage to the other is refused. A file's own fragment shaders answer for what
  // they read; with none, all is taken to be read.
  const isVertex = func.entry.stage === 'vertex'
  for (const { slot, at } of isVertex ? outputs : inputs)
    for (const [feature, wayOut] of missingInterpolation(slot))
      yield isVertex && hasFragment
        ? hazard(at, `no fragment shader can read a value with ${feature}`, wayOut)
        : refusal(at, feature, wayOut)
}

function* missingInterpolation({ interpolation, sampling }: StageSlot): Generator<[feature: string, wayOut: string]> {
  if (interpolation === 'flat' && sampling !== 'either')
    yield [
      "flat interpolation without 'either'",
      'write @interpolate(flat, either), and give each vertex of a primitive the same value',
    ]
  if (interpolation === 'linear')
    yield [
      'linear interpolation',
      "multiply the value by the position's w in the vertex shader, and again in the fragment shader",
    ]
  if (sampling === 'sample') yield ['sample interpolation', 'use center or centroid']
}

function* refusedResource({ name, type, space, at }: Variable): Generator<Problem> {
  const info = textureInfo(type)
  if (info?.format.startsWith('rg32'))
    yield refusal(at, `the ${info.format} storage texture '${name}'`, 'use an r32 or rgba32 format')
  if (info?.dimension === 'cube' && info.arrayed)
    yield hazard(
      at,
      `no texture can be bound to the cube array '${name}'`,
      'use a 2D array with six layers for each cube',
    )
  if (space === 'uniform' && type.size > MAX_UNIFORM_BYTES)
    yield hazard(
      at,
      `the uniform buffer '${name}', of ${type.size} bytes, cannot be bound: the limit is ${MAX_UNIFORM_BYTES}`,
      "split it, or ask an adapter that has more for a higher 'maxUniformBufferBindingSize'",
    )
}

function refusedCalls({ body }: Func): Problem[] {
  const found: Problem[] = []
  forEachExpression(body, Trait.Texture | Trait.Collective, (node) => {
    if (node.kind !== ExpressionKind.Builtin) return
    const { name } = node.detail
    if (name === 'dpdxFine' || name === 'dpdyFine' || name === 'fwidthFine')
      found.push(refusal(node.at, `the fine derivative '${name}'`, `use ${name.replace('Fine', '')}`))
    if (!node.args.some(({ type }) => textureInfo(type)?.family === 'depth')) return
    const wayOut = 'declare it as a texture of f32, to which a depth format can be bound too'
    if (name === 'textureLoad') found.push(refusal(node.at, 'textureLoad of a depth texture', wayOut))
    if (node.args.some(({ type }) => type === SAMPLER))
      found.push(refusal(node.at, `${name} of a depth texture without a comparison`, wayOut))
  })
  return found
}
