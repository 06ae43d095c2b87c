import { builtinNamed } from '../../builtins/table.js'
import type { DiagnosticFilter } from '../../diagnostics/filters.js'
import { type Problem, problem, type Severity } from '../../diagnostics/problem.js'
import { required } from '../../invariant.js'
import { ExpressionKind } from '../../ir/expression.js'
import type { Func, Module } from '../../ir/module.js'
import type { Callee, Variable } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { TypeKind } from '../../ir/types.js'
import { reachableFunctions } from '../reach.js'
import { FlowTracker } from './flow.js'
import { type Dependency, Node, parameterNode, Search, varying } from './graph.js'
import { isLocalView, isUniformInput, type Scope } from './rules.js'
import type { Demand, Sources, Summary } from './summary.js'
import { type AnalysisContext, type Requirement, ValueTracker } from './values.js'

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info']
const LONGEST_CHAIN = 8

/** The specification's analysis, over `roots` and all that they call. */
export function reportNonUniform(
  module: Module,
  roots: readonly Func[],
  scope: Scope,
  filters: readonly DiagnosticFilter[],
  problems: Problem[],
): void {
  const summaries = new Map<Callee, Summary>()
  for (const func of reachableFunctions(module, roots))
    summaries.set(func.callee, summarize(func, { scope, summaries, filters }, problems))
}

function summarize(func: Func, around: AnalysisContext, problems: Problem[]): Summary {
  const { parameters } = func
  const tracker = new ValueTracker(around)
  const start = new Node()
  const values = parameters.map((parameter, i) =>
    func.entry ? stageInput(parameter, func, around.scope) : parameterNode(i),
  )
  const contents = parameters.map((parameter, i) => (isLocalView(parameter) ? parameterNode(i) : null))
  const outputs = new Map(parameters.filter(isLocalView).map((parameter) => [parameter, new Node()]))
  for (const [i, parameter] of parameters.entries()) {
    tracker.named.set(parameter, values[i])
    tracker.contents.set(parameter, contents[i])
  }
  const flow = new FlowTracker(tracker, start, outputs)
  flow.body(func.body)

  // The strongest demand that reaches an input is the one that callers must meet.
  const search = new Search()
  const demands = new Map<Dependency, Demand>()
  for (const severity of SEVERITIES) {
    for (const requirement of tracker.requirements) {
      if (requirement.demand.severity !== severity) continue
      const { source, found } = search.from(requirement.node)
      if (source) problems.push(explain(requirement, source))
      else for (const node of found) if (node === start || node.parameter >= 0) demands.set(node, requirement.demand)
    }
  }

  const sourcesOf = (node: Node): Sources => {
    search.restart()
    const { source, found } = search.from(node)
    const [fromValues, fromContents]: number[][] = [[], []]
    for (let i = 0; i < found.length; i++) {
      const { parameter } = found[i]
      if (parameter >= 0) (values[parameter] === found[i] ? fromValues : fromContents).push(parameter)
    }
    return { varies: source !== undefined, values: fromValues, contents: fromContents }
  }
  return {
    callSite: demands.get(start),
    values: values.map((node) => demands.get(node)),
    contents: contents.map((node) => demands.get(node)),
    result: sourcesOf(flow.result),
    outputs: parameters.map((parameter) =>
      outputs.has(parameter) ? sourcesOf(required(outputs.get(parameter))) : undefined,
    ),
  }
}

function stageInput(parameter: Variable, func: Func, scope: Scope): Dependency {
  const isUniform = isUniformInput(parameter, func, scope)
  const whole = parameter.type.kind === TypeKind.Struct ? ', and a struct counts as one value' : ''
  return isUniform
    ? null
    : varying(parameter.at, () => `the input '${parameter.name}' differs between invocations${whole}`)
}

/** The notes run from the value that varies to the call. */
function explain({ demand, call, argument }: Requirement, source: Node): Problem {
  const { name } = call.detail
  const found =
    argument === undefined
      ? problem(call.at, 'non-uniform-control-flow', name)
      : problem(call.args[argument].at, 'non-uniform-argument', name, argument + 1)
  found.severity = demand.severity
  for (let node: Dependency = source; node && found.remarks.length < LONGEST_CHAIN; node = node.from)
    if (node.step) found.note(node.step.describe(), node.step.at)
  if (call.kind === ExpressionKind.Call) found.note(`'${name}' needs that for '${demand.builtin}'`, demand.at)
  if (builtinNamed(demand.builtin).traits & Trait.Texture)
    found.note("sample before the branch, or use 'textureSampleLevel' or another function that takes no derivative")
  return found
}
