// WGSL for the engines that read their bindings and attributes out of its text, with regular expressions or by tokens.
// They understand one spelling of each, whatever the source has:
//
//   @binding(SLOT) @group(1) var noise : Image;   ->   @group(1) @binding(2) var noise:texture_2d<f32>;
import { inputsOf } from '../../analysis/ports.js'
import { modelOf } from '../../check/check.js'
import type { Model } from '../../check/model.js'
import { translate } from '../../compile.js'
import type { Marks } from '../../diagnostics/marks.js'
import { required } from '../../invariant.js'
import { constantValue } from '../../ir/expression.js'
import type { EntryFunc } from '../../ir/module.js'
import { isHandle, TypeKind } from '../../ir/types.js'
import type { Shrunk } from '../../minify/index.js'
import { Step } from '../../minify/plan.js'
import type * as ast from '../../syntax/ast.js'
import type { Backend } from '../../targets/shared/backend.js'
import { printWgsl, wgsl } from '../../targets/wgsl/index.js'
import type { Text } from './glsl.js'
import { EngineLayout } from './layout.js'
import type { Source } from './preset.js'

/** The entry points of `program`, with the names that the engine binds by. */
export function compileWgsl({ analysis, options }: Source, program: readonly EntryFunc[]): Text {
  const { checked } = analysis
  const isWhole = checked.module.functions.every(
    (func) => !func.entry || program.some(({ callee }) => callee === func.callee),
  )
  const resources = checked.module.globals.filter(
    (global) => global.isResource && (isWhole || program.some(({ callee }) => callee.uses.has(global))),
  )
  const vertex = program.find(({ entry }) => entry.stage === 'vertex')
  const inputs = vertex ? [...inputsOf(vertex), ...vertex.parameters.map(({ type }) => type)] : []
  const keepNames = [...(options.keepNames ?? []), ...[...resources, ...inputs].map(({ name }) => name)]

  const hasLines = !options.minify
  const backend: Backend = {
    ...wgsl,
    emit: (_, job) =>
      printWgsl(
        analysis,
        job.specialized,
        job.options,
        hasLines ? Step.None : Step.All,
        (shrunk, marks) => new InterfaceLayout(modelOf(checked), marks, shrunk, hasLines),
      ),
  }
  return translate(backend, analysis, {
    ...options,
    ...(hasLines && { minify: 'safe', names: 'readable' }),
    target: 'wgsl',
    entryPoint: isWhole ? undefined : program.map(({ callee }) => callee.name),
    keepNames,
    keepOverrides: undefined,
  })
}

/** In the order in which they are printed. Each comes after any other attribute. */
const NUMBERED = ['group', 'binding', 'location']

const inOrder = (attributes: readonly ast.Attribute[]): ast.Attribute[] =>
  attributes.toSorted((a, b) => NUMBERED.indexOf(a.name) - NUMBERED.indexOf(b.name))

function attributesIn(node: ast.Declaration): readonly ast.Attribute[] {
  if (node.kind === 'struct') return node.members.flatMap(({ attributes }) => attributes)
  if (node.kind === 'fn') return [...node.parameters.flatMap(({ attributes }) => attributes), ...node.resultAttributes]
  return node.kind === 'var' ? node.attributes : []
}

class InterfaceLayout extends EngineLayout {
  /** By where the attribute starts. */
  private readonly numbers = new Map<number, string>()
  private isInVertexShader = false

  constructor(model: Model, marks: Marks | null, shrunk: Shrunk, hasLines: boolean) {
    super(model.unit.source, marks, shrunk, hasLines)
    for (const { name, start, args } of model.unit.declarations.flatMap(attributesIn))
      if (NUMBERED.includes(name)) this.numbers.set(start, String(constantValue(required(model.values[args[0].id]))))
  }

  protected override declaration(node: ast.Declaration): void {
    this.isInVertexShader = node.kind === 'fn' && node.attributes.some(({ name }) => name === 'vertex')
    if (node.kind === 'var' && node.attributes.length > 0) return this.resource(node)
    if (node.kind !== 'fn' || !this.isInVertexShader) return super.declaration(node)
    // Pixi looks for a struct of attributes in first place.
    const rank = (parameter: ast.Field): number => Number(!this.holdsAttributes(parameter))
    super.declaration({ ...node, parameters: node.parameters.toSorted((a, b) => rank(a) - rank(b)) })
  }

  private holdsAttributes(parameter: ast.Field): boolean {
    const { type } = this.facts.declaredBy(parameter)
    return type.kind === TypeKind.Struct && type.members.some(({ slot }) => !slot?.builtin)
  }

  private resource(node: ast.ValueDeclaration): void {
    const { type } = this.facts.declaredBy(node)
    this.put(' ')
    for (const attribute of inOrder(node.attributes)) this.attribute(attribute)
    this.write('var', node.at)
    if (node.template) this.addressSpace(node.template)
    this.declaredName(node)
    this.put(':')
    if (isHandle(type)) this.write(type.name, node.type?.start)
    else this.identifier(required(node.type))
    this.put(';')
    this.newLine()
  }

  protected override attribute(node: ast.Attribute): void {
    const number = this.numbers.get(node.start)
    if (number === undefined) super.attribute(node)
    else this.write(`@${node.name}(${number}) `, node.start)
  }

  protected override field(node: ast.Field): void {
    const isLocated = node.attributes.some(({ name }) => name === 'location')
    if (!isLocated && !(this.isInVertexShader && this.holdsAttributes(node))) return super.field(node)
    for (const attribute of inOrder(node.attributes)) this.attribute(attribute)
    this.declaredName(node)
    this.put(':')
    this.write(this.facts.declaredBy(node).type.name, node.type.start)
  }
}
