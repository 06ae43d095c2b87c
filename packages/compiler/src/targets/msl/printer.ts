import {
  type Binary,
  type BuiltinCall,
  constantValue,
  type Expression,
  type Load,
  type MemberAccess,
  type Unary,
} from '../../ir/expression.js'
import { type EntryFunc, type Func, hasFixedSize, type Module, workgroupSizeOf } from '../../ir/module.js'
import type { Declare } from '../../ir/statement.js'
import { type Variable, VariableKind } from '../../ir/symbols.js'
import type { TextureInfo } from '../../ir/textures.js'
import {
  type AddressSpace,
  BOOL,
  componentCount,
  Holds,
  isNumeric,
  partCount,
  Scalar,
  type StructType,
  storeType,
  type Type,
  TypeKind,
  vectorOf,
} from '../../ir/types.js'
import type { HostConstant } from '../shared/backend.js'
import { Precedence } from '../shared/expression-printer.js'
import { isBuffer } from '../shared/host-structs.js'
import { floatText } from '../shared/literals.js'
import { type Printed, Printer } from '../shared/printer.js'
import { rowOf } from '../shared/spellings.js'
import { numericName, scalarNames } from '../shared/type-names.js'
import { MSL_BUILTINS } from './builtins.js'
import type { MslOptions } from './interface.js'
import { hostStructsOf, isPacked, isTriple } from './layout.js'

const MOST_THREADS = 1024

const SCALARS = scalarNames('half')

const SPACES: Readonly<Record<AddressSpace, string>> = {
  function: 'thread',
  private: 'thread',
  workgroup: 'threadgroup',
  storage: 'device',
  uniform: 'constant',
  immediate: 'constant',
  handle: '',
}

/** Its length is the binding's, or follows kept overrides. */
const isRuntimeArray = (type: Type): boolean => type.kind === TypeKind.Array && typeof type.length !== 'number'

export class MslPrinter extends Printer<MslOptions> {
  protected readonly discard = 'discard_fragment()'
  protected readonly constantQualifier = 'constant'
  private hostStructs: ReadonlySet<Type> = new Set()

  override print(module: Module): Printed {
    this.hostStructs = hostStructsOf(module)
    return super.print(module)
  }

  protected header(): string {
    return '#include <metal_stdlib>\nusing namespace metal;\n'
  }

  protected spellType(type: Type): string {
    if (isNumeric(type)) return numericName(type, SCALARS)
    switch (type.kind) {
      case TypeKind.Array:
        return isRuntimeArray(type)
          ? this.typeName(type.element)
          : `array<${this.typeName(type.element)}, ${partCount(type)}>`
      case TypeKind.Atomic:
        return type.holds & Holds.WideAtomic ? 'atomic_ulong' : `atomic_${SCALARS[type.scalar]}`
      case TypeKind.Texture:
        return textureName(type.texture)
      default:
        return type.kind === TypeKind.Sampler ? 'sampler' : 'void'
    }
  }

  /** A struct in a buffer gets WGSL's offsets from explicit padding. */
  protected structBody(struct: StructType): string[] {
    const names = this.memberNames(struct)
    const isHost = this.hostStructs.has(struct)
    const lines: string[] = []
    let end = 0
    const padTo = (offset: number): unknown => isHost && offset > end && lines.push(`char _pad${end}[${offset - end}];`)
    for (const member of struct.members) {
      const { type, index, offset } = member
      const decoration = this.job.decorations.get(member)
      padTo(offset)
      end = offset + type.size
      if (decoration && type.kind === TypeKind.Array)
        lines.push(`float ${names[index]} ${decoration} [${partCount(type)}];`)
      else
        lines.push(
          `${isHost && isTriple(type) ? 'packed_' : ''}${this.typeName(type)} ${names[index]}${isRuntimeArray(type) ? '[1]' : ''}${decoration ? ` ${decoration}` : ''};`,
        )
    }
    if ((struct.holds & Holds.RuntimeSize) === 0) padTo(struct.size)
    return lines
  }

  protected global(variable: Variable): void {
    if (variable.kind !== VariableKind.Constant) return
    const qualifiers = this.job.decorations.get(variable)
    this.out += qualifiers ? `${qualifiers} constant ` : 'constant '
    this.declaration(variable, variable.initializer)
    this.out += ';\n'
  }

  /** A function constant has no default of its own. One that is read without a test must be set. */
  protected override hostConstant(variable: Variable, { outputName, slot, presence }: HostConstant): void {
    const { type, initializer } = variable
    this.mark(variable.at)
    this.out += `constant ${this.declarator(type, outputName)} [[function_constant(${slot})]];\n`
    if (!initializer) return this.namer.fix(variable, outputName)
    const isSet = `is_function_constant_defined(${outputName})`
    this.out += 'constant '
    this.declaration(variable, null)
    this.out += ` = ${isSet} ? ${outputName} : `
    this.constant(constantValue(initializer), type, Precedence.Any)
    this.out += ';\n'
    if (presence) this.moduleConstant(presence, isSet)
  }

  protected override local(node: Declare): void {
    const { space, type } = node.detail
    if (space === 'workgroup' && type.holds & Holds.Matrix) return this.sharedMatrices(node.detail)
    if (space === 'workgroup') this.out += 'threadgroup '
    super.local(node)
  }

  /** A matrix has no constructor in the threadgroup space, so the variable is a view of plain memory. */
  private sharedMatrices(variable: Variable): void {
    const type = this.typeName(variable.type)
    const name = this.namer.nameOf(variable, 'global')
    this.out += `threadgroup uint4 _memory_${name}[(sizeof(${type}) + 15) / 16];\n  threadgroup ${type}& `
    this.mark(variable.at, variable.name)
    this.out += `${name} = *(threadgroup ${type}*)_memory_${name}`
  }

  protected override parameter(variable: Variable, name: string, func: Func): string {
    const { useType } = variable
    const decoration = func.entry ? ` ${this.job.decorations.get(variable)}` : ''
    if (useType.kind !== TypeKind.Reference && useType.kind !== TypeKind.Pointer)
      return `${this.typeName(useType)} ${name}${decoration}`
    const { space, access, element } = useType
    const qualifiers = space === 'storage' && access === 'read' ? 'const device' : SPACES[space]
    return `${qualifiers} ${isBuffer(variable) && isTriple(element) ? 'packed_' : ''}${this.typeName(element)}${isRuntimeArray(element) ? '*' : '&'} ${name}${decoration}`
  }

  /** Unless it is told, Metal may spend so many registers that the workgroup no longer fits. */
  protected entryPrefix(func: EntryFunc): string {
    if (func.entry.stage !== 'compute') return `${func.entry.stage} `
    if (!hasFixedSize(func)) return 'kernel '
    const threads = workgroupSizeOf(func).reduce((product, size) => product * size)
    return `[[max_total_threads_per_threadgroup(${Math.min(threads, MOST_THREADS)})]]\nkernel `
  }

  protected floatLiteral(value: number, scalar: Scalar): string {
    return floatText(value) + (scalar === Scalar.F16 ? 'h' : 'f')
  }

  protected builtinSpelling({ detail: { name }, args, type }: BuiltinCall): string {
    // Metal's precise functions take no halves.
    if (name === 'tanh' && type.scalar === Scalar.F16)
      return `$T(${MSL_BUILTINS.tanh}(${this.typeName(vectorOf(Scalar.F32, componentCount(type)))}($0)))`
    const isMixed = (name === 'select' || name === 'mix') && args[2].type.kind !== type.kind
    return isMixed
      ? `${name}($0, $1, ${this.typeName(vectorOf(args[2].type.scalar, componentCount(type)))}($2))`
      : rowOf(MSL_BUILTINS, name)
  }

  protected override operatorSpelling({ detail: operator, type, args }: Unary | Binary): string | undefined {
    if (operator === '%' && type.scalar & Scalar.Float) return 'fmod($0, $1)'
    if (operator === '>>' && type.scalar === Scalar.I32 && type.kind === TypeKind.Vector) return '($0 >> $T($1))'
    // C++ promotes two bools to an int.
    return args[0].type === BOOL && (operator === '&' || operator === '|') ? `bool($0 ${operator} $1)` : undefined
  }

  protected aggregate(type: Type, part: (index: number) => void): void {
    const designators = type.kind === TypeKind.Struct && this.hostStructs.has(type) ? this.memberNames(type) : undefined
    this.out += `${this.typeName(type)}{`
    this.list(partCount(type), (i) => {
      if (designators) this.out += `.${designators[i]} = `
      part(i)
    })
    this.out += '}'
  }

  protected zeroAggregate(type: Type): void {
    this.out += `${this.typeName(type)}{}`
  }

  /** A packed vector is unpacked when it is read, but stays as it is as a target. */
  protected override load(node: Load, minimum: Precedence): void {
    if (isPacked(node.args[0], this.hostStructs)) this.call(this.typeName(node.type), node.args)
    else super.load(node, minimum)
  }

  /** Metal's matrices lack compound assignment in some address spaces. */
  protected override updatesInPlace(target: Expression): boolean {
    return storeType(target.type).kind !== TypeKind.Matrix && !isPacked(target, this.hostStructs)
  }

  protected override member(node: MemberAccess): void {
    const unpacks = node.type.kind === TypeKind.Vector && isPacked(node, this.hostStructs)
    if (unpacks) this.out += `${this.typeName(node.type)}(`
    super.member(node)
    if (unpacks) this.out += ')'
  }
}

function textureName({ family, dimension, arrayed, multisampled, scalar, access }: TextureInfo): string {
  const template = family === 'storage' ? `${SCALARS[scalar]}, access::${access}` : SCALARS[scalar]
  return `${family === 'depth' ? 'depth' : 'texture'}${dimension}${multisampled ? '_ms' : ''}${arrayed ? '_array' : ''}<${template}>`
}
