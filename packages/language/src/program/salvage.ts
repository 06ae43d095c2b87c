// The checker leaves a statement at its first error, and trusts no name that such a statement declares. An editor still
// wants the types there, so this checks the parts again, each on its own, and keeps whatever comes of it in the model.
import {
  asProblem,
  type ast,
  type Checked,
  Context,
  checkExpression,
  checkInitializer,
  checkValue,
  childrenOf,
  MeaningKind,
  type Model,
  makeCallee,
  modelOf,
  Needs,
  resolveType,
  storeType,
  type Type,
  Variable,
  VariableKind,
  VOID,
} from '../compiler.js'

export class Salvage {
  readonly model: Model
  private readonly context: Context

  constructor(checked: Checked) {
    const model = modelOf(checked)
    const context = new Context(model, checkValue)
    context.extensions = checked.extensions
    context.isQuiet = true
    const callee = makeCallee('', 0, [], VOID)
    context.current = { callee, mustUse: false, isEntry: false, needs: Needs.Nothing, restrictions: [] }
    this.model = model
    this.context = context
    if (checked.problems.length + model.unit.problems.length > 0)
      for (const index of checked.order) this.declareWithin(model.unit.declarations[index])
  }

  /** The type of an expression's value, or the type that it names. */
  typeOf(node: ast.Expression): Type | undefined {
    const { context } = this
    return context.model.typeOf(node) ?? this.attempt(() => storeType(checkExpression(context, node).type))
  }

  typeNamedBy(node: ast.Identifier): Type | undefined {
    return this.attempt(() => resolveType(this.context, node))
  }

  /** Statements nest only so deep, and expressions declare nothing. */
  private declareWithin(node: ast.Node): void {
    if (typeof node.kind === 'number' || node.kind === 'struct') return
    if (node.kind === 'field' || 'template' in node) this.declare(node)
    for (const child of childrenOf(node)) this.declareWithin(child)
  }

  private declare(node: ast.Field | ast.ValueDeclaration): void {
    const { context } = this
    const { id, text } = node.name
    if (text === '' || (context.meanings[id]?.kind ?? MeaningKind.Broken) !== MeaningKind.Broken) return
    const type = this.attempt(() =>
      node.kind === 'field' || node.type
        ? node.type && resolveType(context, node.type)
        : checkInitializer(context, node).type,
    )
    if (!type) return
    const value = new Variable(node.kind === 'var' ? VariableKind.Var : VariableKind.Let, text, node.at, type)
    context.meanings[id] = { kind: MeaningKind.Variable, value }
  }

  private attempt<Result>(check: () => Result): Result | undefined {
    try {
      return check()
    } catch (thrown) {
      this.context.report(asProblem(thrown))
      return undefined
    }
  }
}
