// A syntax tree in; IR, a model of the tree and the errors of meaning out.
import type { DiagnosticFilter } from '../diagnostics/filters.js'
import { fail, type Problem, problem } from '../diagnostics/problem.js'
import { required } from '../invariant.js'
import type { Expression } from '../ir/expression.js'
import { EXTENSIONS, type Extension } from '../ir/extensions.js'
import type { Func, Module } from '../ir/module.js'
import type { Variable } from '../ir/symbols.js'
import type { StructType } from '../ir/types.js'
import { type Declaration, type NamedDeclaration, namedPartOf, type TranslationUnit } from '../syntax/ast.js'
import type { Name } from '../syntax/names.js'
import { addFilters, oneOf } from './attributes.js'
import { Context } from './context.js'
import { checkAssertion, checkConst, checkGlobalVar, checkOverride, checkStruct } from './declarations.js'
import { checkValue } from './expressions.js'
import { checkFunction } from './functions.js'
import { BROKEN, MeaningKind, Model } from './model.js'
import { type DeclarationOrder, sortDeclarations } from './order.js'
import { resolveType } from './types.js'

// biome-ignore format: a list
export const LANGUAGE_EXTENSIONS = [
  'readonly_and_readwrite_storage_textures', 'packed_4x8_integer_dot_product', 'unrestricted_pointer_parameters',
  'pointer_composite_access', 'uniform_buffer_standard_layout', 'subgroup_id', 'subgroup_uniformity',
  'texture_and_sampler_let', 'texture_formats_tier1', 'linear_indexing', 'immediate_address_space',
  'fragment_depth', 'buffer_view', 'swizzle_assignment',
]

export interface NamedConstant {
  readonly name: string
  readonly at: number
  readonly value: Expression
}

/** The IR is whole only if there is no error. */
export interface Checked extends DeclarationOrder {
  /** Null if it was not asked for. It holds the tree, which is about as large as the IR. */
  readonly model: Model | null
  readonly module: Module
  readonly constants: readonly NamedConstant[]
  readonly extensions: ReadonlySet<Extension>
  readonly filters: readonly DiagnosticFilter[]
  readonly demanding: Context['demanding']
  readonly mayHaveDeadCode: boolean
  /** Without the unit's syntax errors, and without any that may follow from those. */
  readonly problems: readonly Problem[]
}

/** Applies the specification's rules to a syntax tree, whole or broken, and turns it into IR. */
export function check(unit: TranslationUnit, keepsModel = true): Checked {
  return new ModuleChecker(unit, keepsModel).run()
}

export const modelOf = ({ model }: Checked): Model => required(model)

function checkDirectives(context: Context, { directives }: TranslationUnit): void {
  const extensions = new Set<Extension>()
  context.extensions = extensions
  for (const { kind, words } of directives) {
    for (const word of words) {
      if (kind === 'enable') extensions.add(oneOf(word, 'extension', EXTENSIONS))
      else if (kind === 'requires') oneOf(word, 'language extension', LANGUAGE_EXTENSIONS)
    }
  }
  if (extensions.has('subgroup_size_control')) extensions.add('subgroups')
  addFilters(context, directives, { start: 0, end: context.source.length })
}

/** Checks a unit's declarations, each after those that it mentions. */
class ModuleChecker {
  private readonly context: Context
  private readonly structs: StructType[] = []
  private readonly globals: Variable[] = []
  private readonly functions: Func[] = []
  private readonly constants: NamedConstant[] = []
  private overrideIds: Set<number> | null = null
  /** Those that several declarations claim, and so stand for none. */
  private readonly contested = new Set<Name>()

  constructor(
    private readonly unit: TranslationUnit,
    keepsModel: boolean,
  ) {
    this.context = new Context(new Model(unit, keepsModel), checkValue)
  }

  run(): Checked {
    const { context, unit, structs, globals, functions, constants } = this
    const { declarations } = unit
    let hasLostText =
      declarations.some(({ kind }) => kind === 'error') ||
      unit.problems.some(({ code }) => code === 'unterminated-comment')
    try {
      if (unit.directives.length > 0) checkDirectives(context, unit)
    } catch (thrown) {
      context.report(thrown)
      hasLostText = true
    }
    declarations.forEach((node, index) => this.introduce(node, index))
    const { order, dependencies } = sortDeclarations(context)
    for (const index of order) {
      context.mayLackNames = hasLostText
      this.attempt(declarations[index])
    }
    const { extensions, filters, demanding, mayHaveDeadCode, problems } = context
    const model = context.model.isKept ? context.model : null
    const module = { structs, globals, functions }
    return { model, module, constants, extensions, filters, demanding, mayHaveDeadCode, order, dependencies, problems }
  }

  /** A name is broken until its declaration has been checked, which only a cycle can show. */
  private introduce(node: Declaration, index: number): void {
    const named = namedPartOf(node)
    if (!named) return
    const { model } = this.context
    const { name, at } = named
    const first = model.declaredAt(name)
    model.meanings[name.id] = BROKEN
    if (first === undefined) model.declarationIndices[name.id] = index
    else {
      this.contested.add(name)
      this.context.report(problem(at, 'duplicate-name', name.text).note('first declared here', first))
    }
  }

  private attempt(node: Declaration): void {
    const { context } = this
    try {
      if (node.kind === 'error') context.quietly(() => node.partial && this.attempt(node.partial))
      else if (node.kind === 'assert') checkAssertion(context, node)
      else this.declare(node)
    } catch (thrown) {
      context.report(thrown)
    }
    context.current = null
    if (node.kind !== 'error' && this.contested.size === 0) return
    const name = namedPartOf(node)?.name
    if (name && (node.kind === 'error' || this.contested.has(name))) context.meanings[name.id] = BROKEN
  }

  private declare(node: NamedDeclaration): void {
    const { context } = this
    const { meanings } = context
    const { id } = node.name
    switch (node.kind) {
      case 'fn':
        this.functions.push(checkFunction(context, node))
        break
      case 'alias':
        meanings[id] = { kind: MeaningKind.Type, value: resolveType(context, node.type) }
        break
      case 'struct': {
        const value = checkStruct(context, node)
        meanings[id] = { kind: MeaningKind.Type, value }
        this.structs.push(value)
        break
      }
      case 'const': {
        const value = checkConst(context, node)
        meanings[id] = { kind: MeaningKind.Constant, value }
        this.constants.push({ name: node.name.text, at: node.at, value })
        break
      }
      default: {
        const value = node.kind === 'var' ? checkGlobalVar(context, node) : checkOverride(context, node)
        meanings[id] = { kind: MeaningKind.Variable, value }
        this.globals.push(value)
        if (node.kind !== 'override' || value.index < 0) break
        this.overrideIds ??= new Set()
        if (this.overrideIds.has(value.index)) fail(node.at, 'duplicate-slot', `@id(${value.index})`, 'the module')
        this.overrideIds.add(value.index)
      }
    }
  }
}
