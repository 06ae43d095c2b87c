import type { Filter } from '../diagnostics/filters.js'
import { fail, type Problem } from '../diagnostics/problem.js'
import type { Expression } from '../ir/expression.js'
import type { Func, Module } from '../ir/module.js'
import type { Variable } from '../ir/symbols.js'
import type { Type } from '../ir/types.js'
import type { Declaration, TranslationUnit } from '../syntax/ast.js'
import { addFilters, oneOf } from './attributes.js'
import { BROKEN, Context, Is, type Notes } from './context.js'
import { checkAssertion, checkConst, checkGlobalVar, checkOverride, checkStruct } from './declarations.js'
import { checkValue } from './expressions.js'
import { checkFunction } from './functions.js'
import { sortDeclarations } from './order.js'
import { resolveType } from './types.js'

const ENABLE_EXTENSIONS = [
  'f16',
  'clip_distances',
  'dual_source_blending',
  'subgroups',
  'primitive_index',
  'subgroup_size_control',
  'atomic_vec2u_min_max',
]

// biome-ignore format: a list
const LANGUAGE_EXTENSIONS = [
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

export interface Checked {
  readonly module: Module
  readonly constants: readonly NamedConstant[]
  readonly extensions: ReadonlySet<string>
  readonly filters: readonly Filter[]
  readonly demanding: Context['demanding']
  readonly mayHaveDeadCode: boolean
  readonly meanings: Context['meanings']
  /** Indices into the unit's declarations, each after those that it mentions. */
  readonly order: readonly number[]
  /** For each declaration of the unit, the indices of those that it mentions. */
  readonly dependencies: readonly (readonly number[])[]
}

/** A valid shader, with all that the checker found out about its syntax tree. */
export interface Annotated {
  readonly text: string
  readonly unit: TranslationUnit
  readonly checked: Checked
  readonly notes: Notes
}

/** Turns a syntax tree into IR. Adds what is wrong to `problems`; the IR is whole only with no error. */
export function check(source: string, unit: TranslationUnit, problems: Problem[], notes: Notes | null = null): Checked {
  return new ModuleChecker(source, unit, problems, notes).finish()
}

function checkDirectives(context: Context, { directives }: TranslationUnit): void {
  const extensions = new Set<string>()
  context.extensions = extensions
  for (const { kind, words } of directives) {
    for (const word of words) {
      if (kind === 'enable') extensions.add(oneOf(word, 'extension', ENABLE_EXTENSIONS))
      else if (kind === 'requires') oneOf(word, 'language extension', LANGUAGE_EXTENSIONS)
    }
  }
  if (extensions.has('subgroup_size_control')) extensions.add('subgroups')
  addFilters(context, directives, { start: 0, end: context.source.length })
}

/** Checks a unit's declarations, each after those that it mentions. */
export class ModuleChecker {
  readonly context: Context
  /** How many declarations have been checked. */
  count = 0
  private readonly structs: Type[] = []
  private readonly globals: Variable[] = []
  private readonly functions: Func[] = []
  private readonly constants: NamedConstant[] = []
  private overrideIds: Set<number> | null = null

  constructor(
    source: string,
    private readonly unit: TranslationUnit,
    problems: Problem[],
    notes: Notes | null,
  ) {
    this.context = new Context(source, unit.names, problems, notes, checkValue)
    try {
      if (unit.directives.length > 0) checkDirectives(this.context, unit)
    } catch (thrown) {
      this.context.report(thrown)
    }
  }

  add(node: Declaration): void {
    const { context } = this
    context.makeRoom()
    try {
      this.declare(node)
    } catch (thrown) {
      context.report(thrown)
    }
    context.current = null
    this.count++
  }

  /** Checks the rest. Those that were added already must be the first of the unit, and mention no later one. */
  finish(): Checked {
    const { context, unit, structs, globals, functions, constants } = this
    const { order, dependencies } = sortDeclarations(context, unit)
    if (context.errors === 0) while (this.count < order.length) this.add(unit.declarations[order[this.count]])
    const { extensions, filters, demanding, mayHaveDeadCode, meanings } = context
    const module = { structs, globals, functions }
    return { module, constants, extensions, filters, demanding, mayHaveDeadCode, meanings, order, dependencies }
  }

  private declare(node: Declaration): void {
    const { context } = this
    if (node.kind === 'assert') return checkAssertion(context, node)
    const { meanings } = context
    const { id } = node.name
    meanings[id] = BROKEN
    switch (node.kind) {
      case 'fn':
        this.functions.push(checkFunction(context, node))
        break
      case 'alias':
        meanings[id] = { is: Is.Type, value: resolveType(context, node.type) }
        break
      case 'struct': {
        const value = checkStruct(context, node)
        meanings[id] = { is: Is.Type, value }
        this.structs.push(value)
        break
      }
      case 'const': {
        const value = checkConst(context, node)
        meanings[id] = { is: Is.Constant, value }
        this.constants.push({ name: node.name.text, at: node.at, value })
        break
      }
      default: {
        const value = node.kind === 'var' ? checkGlobalVar(context, node) : checkOverride(context, node)
        meanings[id] = { is: Is.Variable, value }
        this.globals.push(value)
        if (node.kind !== 'override' || value.index < 0) break
        this.overrideIds ??= new Set()
        if (this.overrideIds.has(value.index)) fail(node.at, 'duplicate-slot', `@id(${value.index})`, 'the module')
        this.overrideIds.add(value.index)
      }
    }
  }
}
