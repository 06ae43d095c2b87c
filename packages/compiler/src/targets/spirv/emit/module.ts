// A lowered module in, and the words of a SPIR-V binary out.

import { mentionedGlobals } from '../../../analysis/reach.js'
import { placed } from '../../../diagnostics/problem.js'
import { required } from '../../../invariant.js'
import { type EntryFunc, entryPointsOf, type Module } from '../../../ir/module.js'
import { type Variable, VariableKind } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { fixForwardReferences } from '../binary/forward-references.js'
import { ExecutionMode, ExecutionModel, Opcode } from '../binary/grammar.js'
import { stringWords } from '../binary/strings.js'
import type { Context } from './context.js'
import { FunctionEmitter } from './functions.js'
import { declareGlobal } from './globals.js'
import { declareSpecConstant, declareWorkgroupSize } from './spec-constants.js'

const MODELS = { vertex: ExecutionModel.Vertex, fragment: ExecutionModel.Fragment, compute: ExecutionModel.GLCompute }

export function emitModule(context: Context, lowered: Module): Uint32Array {
  const emitter = new FunctionEmitter(context)
  let at = 0
  try {
    for (const global of lowered.globals) {
      at = global.at
      if (global.kind === VariableKind.Override) declareSpecConstant(context, global)
      else declareGlobal(context, global)
    }
    for (const func of lowered.functions) {
      at = func.callee.at
      emitter.func(func)
    }
    // From 1.4 on, an entry point lists every global that it uses, and not just its inputs and outputs.
    const mentioned =
      context.module.version === '1.3'
        ? mentionedGlobals(lowered, Trait.Private, ({ slot }) => slot !== null)
        : mentionedGlobals(lowered, Trait.Global)
    for (const func of entryPointsOf(lowered)) {
      at = func.callee.at
      declareEntryPoint(context, func, [...(mentioned.get(func.callee) ?? [])])
    }
  } catch (thrown) {
    throw placed(thrown, Math.max(at, 0))
  }
  const binary = context.module.toBinary()
  // Only debug records are non-semantic, and so free to refer forward.
  return context.debug ? fixForwardReferences(binary) : binary
}

function declareEntryPoint(context: Context, func: EntryFunc, globals: readonly Variable[]): void {
  const { module, functions, memory } = context
  const { stage } = func.entry
  const id = required(functions.get(func.callee))
  const ids = globals.map((global) => required(memory.get(global)).id)
  module.entryPoints.add(Opcode.EntryPoint, [MODELS[stage], id, ...stringWords(func.callee.name), ...ids])

  const mode = (...operands: number[]): void => module.executionModes.add(Opcode.ExecutionMode, [id, ...operands])
  if (stage === 'compute') declareWorkgroupSize(context, id, func)
  if (stage === 'fragment') mode(ExecutionMode.OriginUpperLeft)
  const depth = globals.find(({ slot }) => slot?.builtin === 'frag_depth')?.slot
  if (depth) mode(ExecutionMode.DepthReplacing)
  if (depth?.depthMode) mode(depth.depthMode === 'less' ? ExecutionMode.DepthLess : ExecutionMode.DepthGreater)
}
