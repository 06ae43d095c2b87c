import type { DiagnosticFilter } from '../diagnostics/filters.js'
import { LIMITS } from '../diagnostics/limits.js'
import { type Problem, problem } from '../diagnostics/problem.js'
import { mayBeOn, severityAt, type Warning, type WarningOptions } from '../diagnostics/warnings.js'
import { ExpressionKind, NO_SOURCE } from '../ir/expression.js'
import type { Func, Module } from '../ir/module.js'
import { type Block, StatementKind } from '../ir/statement.js'
import { type Variable, VariableKind } from '../ir/symbols.js'
import { Trait } from '../ir/traits.js'
import { forEachExpression } from '../ir/walk.js'
import { type ControlFlowGraph, controlFlowGraph } from './control-flow-graph.js'
import { deadWrites } from './dataflow.js'

interface Examined {
  readonly module: Module
  readonly filters: readonly DiagnosticFilter[]
  /** False if the checker met nothing that could be unreachable. */
  readonly mayHaveDeadCode: boolean
}

/** Reports code that is valid but surely not meant. */
export function findWarnings(
  { module, filters, mayHaveDeadCode }: Examined,
  options: WarningOptions,
  problems: Problem[],
): void {
  const findsUnused = mayBeOn('unused-value', options, filters)
  if (!findsUnused && !(mayHaveDeadCode && mayBeOn('unreachable-code', options, filters))) return
  const report = (code: Warning, found: Problem, at: number): void => {
    if (problems.length >= LIMITS.errors) return
    const severity = severityAt(code, options, filters, at) ?? 'off'
    if (severity === 'off') return
    found.severity = severity
    problems.push(found)
  }
  for (const func of module.functions) {
    const graph = controlFlowGraph(func, findsUnused)
    for (const { at } of graph.unreachable) report('unreachable-code', problem(at, 'unreachable-code'), at)
    if (findsUnused)
      for (const [{ name }, at] of unusedValues(func, graph))
        report('unused-value', problem(at, 'unused-value', name), at)
  }
}

function* unusedValues(func: Func, graph: ControlFlowGraph): Generator<readonly [Variable, number]> {
  for (const { variable, node } of deadWrites(graph)) {
    if (!('blocks' in node)) continue
    // The zero of `var x: T` is not the author's.
    const isImplicit = node.kind === StatementKind.Declare && node.args[0]?.at === NO_SOURCE
    if (!isImplicit) yield [variable, node.kind === StatementKind.Declare ? variable.at : node.at]
  }
  const unused = new Set<Variable>()
  collectLets(func.body, unused)
  forEachExpression(
    func.body,
    Trait.Runtime,
    (node) => node.kind === ExpressionKind.Variable && unused.delete(node.detail),
  )
  for (const variable of unused) yield [variable, variable.at]
}

function collectLets(block: Block, lets: Set<Variable>): void {
  for (const node of block) {
    if (node.kind === StatementKind.Declare && node.detail.kind === VariableKind.Let) lets.add(node.detail)
    for (const inner of node.blocks) collectLets(inner, lets)
  }
}
