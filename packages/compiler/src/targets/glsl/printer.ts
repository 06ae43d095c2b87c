import { declaredOutputsOf } from '../../analysis/ports.js'
import { F32_MAX } from '../../builtins/numbers.js'
import {
  type Binary,
  type BinaryOperator,
  type BuiltinCall,
  type Expression,
  ExpressionKind,
  type Index,
  type MemberAccess,
  type Unary,
  type UnaryOperator,
} from '../../ir/expression.js'
import { type EntryFunc, type Func, hasFixedSize, isEntry, type Module } from '../../ir/module.js'
import { type Variable, VariableKind } from '../../ir/symbols.js'
import {
  type ArrayType,
  componentCount,
  Holds,
  partCount,
  partType,
  Scalar,
  type StructType,
  storeType,
  type Type,
  TypeKind,
} from '../../ir/types.js'
import { zeroValue } from '../../ir/values.js'
import { Precedence } from '../shared/expression-printer.js'
import { structsIn } from '../shared/host-structs.js'
import { floatText } from '../shared/literals.js'
import { legalName } from '../shared/namer.js'
import { type Printed, Printer } from '../shared/printer.js'
import { scalarNames } from '../shared/type-names.js'
import { blockName, paddedStructs } from './buffers.js'
import { spellGlslBuiltin } from './builtins.js'
import { hasLooseUniforms, hasSourceNames, isEs, isWebGl, versionOf, widensF16 } from './features.js'
import type { GlslOptions } from './interface.js'
import { isBlock, layoutName, offsetNames, paddingMembers, sourceNames } from './layout.js'
import { initialValue, startsInMain } from './zeros.js'

const SCALARS = scalarNames('float16_t')
const PREFIXES: Partial<Record<Scalar, string>> = {
  [Scalar.Bool]: 'b',
  [Scalar.I32]: 'i',
  [Scalar.U32]: 'u',
  [Scalar.F32]: '',
  [Scalar.F16]: 'f16',
}
const VECTOR_COMPARISONS: Partial<Record<BinaryOperator | UnaryOperator, string>> = {
  '<': 'lessThan',
  '>': 'greaterThan',
  '<=': 'lessThanEqual',
  '>=': 'greaterThanEqual',
  '==': 'equal',
  '!=': 'notEqual',
}

/** Nine digits put the largest f32, and the smallest normal one, just out of range. ANGLE reads infinity and 0. */
const EXTREMES = new Map([
  [F32_MAX, '3.4028234e+38'],
  [-F32_MAX, '-3.4028234e+38'],
  [2 ** -126, '1.1754944e-38'],
  [-(2 ** -126), '-1.1754944e-38'],
])

export class GlslPrinter extends Printer<GlslOptions> {
  protected readonly discard = 'discard'
  protected readonly constantQualifier = 'const'
  private main: EntryFunc | undefined
  private blocks: readonly Variable[] = []
  private padded: ReadonlySet<Type> = new Set()
  /** Structs in the blocks of a stage that links with another. GL matches them by name, so the layout names them. */
  private linked: ReadonlySet<Type> = new Set()
  /** Those of them whose members a host may look up, by their names in the source. */
  private named: ReadonlySet<Type> = new Set()
  private readonly sharedStructs = new Set<string>()

  override print(module: Module): Printed {
    this.main = module.functions.find(isEntry)
    this.padded = paddedStructs(module)
    this.blocks = module.globals.filter(isBlock)
    if (this.main?.entry.stage !== 'compute') this.linked = structsIn(this.blocks)
    if (hasSourceNames(this.job) || hasLooseUniforms(this.job)) this.keepSourceNames(module)
    return super.print(module)
  }

  private keepSourceNames({ globals }: Module): void {
    const blocks = hasSourceNames(this.job) ? this.blocks : []
    // A block's instance cannot have the block's name.
    for (const block of blocks) this.namer.fix({ name: block.name }, this.resourceName(block))
    this.named = structsIn([...blocks, ...globals.filter((global) => global.space === 'uniform' && !isBlock(global))])
    this.linked = new Set([...this.linked, ...this.named])
  }

  override functionName(func: Func): string {
    return func.entry ? 'main' : super.functionName(func)
  }

  override resourceName(variable: Variable): string {
    return isBlock(variable) ? blockName(this.job, variable) : super.resourceName(variable)
  }

  protected header(): string {
    const { job, main } = this
    const { header = 'full' } = job.own
    let text = header === 'full' ? `#version ${versionOf(job)}\n` : ''
    if (header !== 'none') {
      for (const extension of job.extensions) text += `#extension ${extension} : require\n`
      if (isEs(job)) text += 'precision highp float;\nprecision highp int;\n'
    }
    if (!main) return text
    if (main.entry.stage === 'compute' && hasFixedSize(main)) text += this.localSize(main)
    return declaredOutputsOf(main).some(({ slot }) => slot.invariant) ? `${text}invariant gl_Position;\n` : text
  }

  private localSize({ entry }: EntryFunc): string {
    // ES needs a literal, and so the macro itself.
    const macroOf = (size: Expression): string | undefined =>
      size.kind === ExpressionKind.Variable && isEs(this.job)
        ? this.job.hostConstants.get(size.detail)?.outputName
        : undefined
    const [x, y, z] = entry.workgroupSize.map((size) => macroOf(size) ?? this.sizeText(size))
    return `layout(local_size_x = ${x}, local_size_y = ${y}, local_size_z = ${z}) in;\n`
  }

  private spelt(scalar: Scalar): Scalar {
    return scalar === Scalar.F16 && widensF16(this.job) ? Scalar.F32 : scalar
  }

  protected spellType(type: Type): string {
    const scalar = this.spelt(type.scalar)
    switch (type.kind) {
      case TypeKind.Vector:
        return `${PREFIXES[scalar]}vec${type.count}`
      case TypeKind.Matrix:
        return `${PREFIXES[scalar]}mat${type.count}${type.count === type.element.count ? '' : `x${type.element.count}`}`
      case TypeKind.Array:
        return this.elementName(type) + this.typeAfter(type)
      default:
        return SCALARS[scalar] ?? 'void'
    }
  }

  /** The lengths follow the name: glslang reads `float[] name` in ES as an array with no size. */
  protected override typeBefore(type: Type): string {
    const name = this.typeName(type)
    return type.kind === TypeKind.Array ? this.elementName(type) : name
  }

  protected override typeAfter(type: Type): string {
    if (type.kind !== TypeKind.Array) return ''
    const length = type.length === 'runtime' ? '[]' : `[${this.lengthText(type)}]`
    return this.wrapsElements(type) ? length : length + this.typeAfter(type.element)
  }

  private elementName(array: ArrayType): string {
    return this.wrapsElements(array) ? this.wrapperOf(array.element) : this.typeBefore(array.element)
  }

  /** Mesa takes a member that is named like its block's instance for the block itself. */
  protected override namesAround(struct: StructType): string[] {
    const instances = this.blocks
      .filter(({ type }) => type === struct)
      .map((block) => this.namer.nameOf(block, 'global'))
    return struct.holds & Holds.RuntimeSize ? [...super.namesAround(struct), ...instances] : super.namesAround(struct)
  }

  /** ES 3.00 has no arrays of arrays, so the inner one stands in a struct. */
  private wrapsElements(type: Type): boolean {
    return type.kind === TypeKind.Array && type.element.kind === TypeKind.Array && isWebGl(this.job)
  }

  private wrapperOf(array: Type): string {
    const items = this.typeName(array)
    const name = this.wrapperName(items)
    if (!this.sharedStructs.has(name)) this.types += `struct ${name} {\n  ${items} items;\n};\n\n`
    this.sharedStructs.add(name)
    return name
  }

  protected wrapperName(items: string): string {
    return `wgsl_array_${legalName(items.replace(/^wgsl_/, ''))}`
  }

  protected override declareStruct(struct: StructType): string {
    if (!this.linked.has(struct)) return super.declareStruct(struct)
    const name = layoutName(struct) + (this.named.has(struct) ? `_${legalName(struct.name)}` : '')
    if (!this.sharedStructs.has(name)) super.declareStruct(struct, name)
    this.sharedStructs.add(name)
    return name
  }

  protected override memberNames(struct: StructType): readonly string[] {
    if (!this.linked.has(struct)) return super.memberNames(struct)
    return this.named.has(struct) ? sourceNames(struct) : offsetNames(struct)
  }

  private hasOffsetNames(struct: Type): boolean {
    return this.linked.has(struct) && !this.named.has(struct)
  }

  private paddingBefore(struct: Type, index: number): readonly Type[] {
    return struct.kind === TypeKind.Struct && this.padded.has(struct) ? paddingMembers(struct, index) : []
  }

  protected structBody(struct: StructType): string[] {
    const names = this.memberNames(struct)
    const isLinked = this.hasOffsetNames(struct)
    const lines: string[] = []
    const pad = (index: number): void => {
      for (const [i, type] of this.paddingBefore(struct, index).entries())
        lines.push(`${this.typeName(type)} wgsl_pad_${index}_${i};`)
    }
    const isPadded = this.padded.has(struct)
    for (const { name, type, index } of struct.members) {
      if (isPadded) pad(index)
      lines.push(`${this.declarator(type, names[index])};${isLinked ? this.remark(name) : ''}`)
    }
    if (isPadded) pad(struct.members.length)
    return lines
  }

  /** The source's name for something whose own name is fixed. */
  private remark(name: string): string {
    return this.options.readable ? ` // ${legalName(name)}` : ''
  }

  protected global(variable: Variable): void {
    const { type, space, name } = variable
    const decoration = this.job.decorations.get(variable)
    this.mark(variable.at)
    if (isBlock(variable)) {
      const lines = type.kind === TypeKind.Struct ? this.structBody(type) : [`${this.declarator(type, 'value')};`]
      this.out += `${decoration} ${this.resourceName(variable)} {\n`
      for (const line of lines) this.out += `  ${line}\n`
      this.out += '} '
      super.variable(variable, variable.at)
    } else if (space === 'handle') this.out += `${decoration} ${this.resourceName(variable)}`
    else {
      this.out += decoration
        ? `${decoration} `
        : variable.kind === VariableKind.Constant
          ? 'const '
          : space === 'workgroup'
            ? 'shared '
            : ''
      this.declaration(
        variable,
        decoration || space === 'workgroup' || (this.main && startsInMain(variable)) ? null : initialValue(variable),
      )
    }
    const isRenamed = space !== 'uniform' && this.job.fixedNames.get(variable)?.startsWith('wgsl_')
    this.out += `;${isRenamed ? this.remark(name) : ''}\n`
  }

  /** A size that follows overrides must come after them. */
  protected entryPrefix(func: EntryFunc): string {
    return hasFixedSize(func) ? '' : this.localSize(func)
  }

  protected floatLiteral(value: number, scalar: Scalar): string {
    const text = EXTREMES.get(value) ?? floatText(value)
    if (this.spelt(scalar) !== Scalar.F16) return text
    // In ES, glslang reads a large `hf` literal as infinity.
    return isEs(this.job) ? `float16_t(${text})` : `${text}hf`
  }

  protected builtinSpelling(node: BuiltinCall): string {
    return spellGlslBuiltin(node, this.job)
  }

  protected override operatorSpelling({ detail: operator, type }: Unary | Binary): string | undefined {
    if (type.scalar !== Scalar.Bool) return undefined
    const count = componentCount(type)
    if (operator === '&' || operator === '|')
      return count === 1 ? `($0 ${operator}${operator} $1)` : `$T(uvec${count}($0) ${operator} uvec${count}($1))`
    return count === 1 ? undefined : operator === '!' ? 'not($0)' : `${VECTOR_COMPARISONS[operator]}($0, $1)`
  }

  protected override variable(variable: Variable, at: number): void {
    super.variable(variable, at)
    if (variable.space !== 'function' && variable.type.kind !== TypeKind.Struct && isBlock(variable))
      this.out += '.value'
  }

  protected override member(node: MemberAccess): void {
    super.member(node)
    if (this.options.readable && this.hasOffsetNames(storeType(node.args[0].type)))
      this.out += `/*${legalName(node.detail.name)}*/`
  }

  protected override index(node: Index): void {
    super.index(node)
    if (this.wrapsElements(storeType(node.args[0].type))) this.out += '.items'
  }

  protected aggregate(type: Type, part: (index: number) => void): void {
    const wrapper = this.wrapsElements(type) ? this.wrapperOf(partType(type, 0)) : ''
    this.out += `${this.typeName(type)}(`
    this.list(partCount(type), (i) => {
      for (const pad of this.paddingBefore(type, i)) this.zeroThen(pad, ', ')
      if (wrapper) this.out += `${wrapper}(`
      part(i)
      if (wrapper) this.out += ')'
    })
    for (const pad of this.paddingBefore(type, partCount(type))) {
      this.out += ', '
      this.zeroThen(pad, '')
    }
    this.out += ')'
  }

  private zeroThen(type: Type, text: string): void {
    this.constant(zeroValue(type), type, Precedence.Any)
    this.out += text
  }

  protected zeroAggregate(type: Type): void {
    this.aggregate(type, (i) => this.zeroThen(partType(type, i), ''))
  }
}
