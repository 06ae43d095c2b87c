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
  MeaningKind,
  type Model,
  makeCallee,
  modelOf,
  Needs,
  resolveType,
  SyntaxKind,
  storeType,
  type Type,
  Variable,
  VariableKind,
  VOID,
} from '../compiler.js'
import type { Declared } from './declarations.js'

export class Salvage {
  readonly model: Model
  private readonly context: Context

  constructor(checked: Checked, declarations: ReadonlyMap<number, Declared>) {
    const model = modelOf(checked)
    const context = new Context(model, checkValue)
    context.extensions = checked.extensions
    context.isQuiet = true
    const callee = makeCallee('', 0, [], VOID)
    context.current = { callee, mustUse: false, isEntry: false, needs: Needs.Nothing, restrictions: [] }
    this.model = model
    this.context = context
    if (checked.problems.length + model.unit.problems.length === 0) return
    const all = [...declarations.values()]
    const globals = all.filter(({ node, owner }) => node === owner)
    for (const { node } of [...globals, ...all.filter(({ owner }) => owner.kind === 'fn')])
      if (node.kind === 'field' || 'template' in node) this.declare(node)
  }

  /** The type of an expression's value, or the type that it names. */
  typeOf(node: ast.Expression): Type | undefined {
    const { context } = this
    return context.model.typeOf(node) ?? this.attempt(() => storeType(checkExpression(context, node).type))
  }

  typeNamedBy(node: ast.Identifier): Type | undefined {
    return this.attempt(() => resolveType(this.context, node))
  }

  private declare(node: ast.Field | ast.ValueDeclaration): void {
    const { context } = this
    const { id, text } = node.name
    if (text === '' || (context.meanings[id]?.kind ?? MeaningKind.Broken) !== MeaningKind.Broken) return
    const type =
      node.kind === 'field' || node.type
        ? node.type && this.typeNamedBy(node.type)
        : (this.attempt(() => checkInitializer(context, node).type) ?? this.resultOf(node.initializer))
    if (!type) return
    const value = new Variable(node.kind === 'var' ? VariableKind.Var : VariableKind.Let, text, node.at, type)
    context.meanings[id] = { kind: MeaningKind.Variable, value }
  }

  /** A constructor or a declared function has its type whatever is wrong with its arguments. */
  private resultOf(value: ast.Expression | null): Type | undefined {
    if (value?.kind !== SyntaxKind.Call) return undefined
    const meaning = this.model.meaningOf(value.left.name)
    return meaning?.kind === MeaningKind.Function ? meaning.value.callee.result : this.typeNamedBy(value.left)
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
