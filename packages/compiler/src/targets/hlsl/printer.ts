import { required } from '../../invariant.js'
import { zero } from '../../ir/build.js'
import { type Binary, type BuiltinCall, type Construction, ExpressionKind, type Unary } from '../../ir/expression.js'
import type { EntryFunc, Module } from '../../ir/module.js'
import type { Declare, Loop, Switch } from '../../ir/statement.js'
import { type StageSlot, type Variable, VariableKind } from '../../ir/symbols.js'
import { COMPARISON_SAMPLER, type TextureInfo } from '../../ir/textures.js'
import { F16, Holds, isNumeric, partCount, Scalar, type StructType, type Type, TypeKind } from '../../ir/types.js'
import { floatText } from '../shared/literals.js'
import type { Named } from '../shared/namer.js'
import { type Printed, Printer } from '../shared/printer.js'
import { rowOf } from '../shared/spellings.js'
import { numericName, scalarNames } from '../shared/type-names.js'
import { HLSL_BUILTINS } from './builtins.js'
import { DerivativeLoops, needsBranches, runsOnce } from './flow-attributes.js'
import type { HlslOptions } from './interface.js'
import { mustSuitFxc } from './shader-model.js'

const SCALARS = scalarNames('float16_t')

export class HlslPrinter extends Printer<HlslOptions> {
  protected readonly discard = 'discard'
  protected readonly constantQualifier = 'static const'
  private readonly returnedArrays = new Map<Type, string>()
  private readonly pragmas = new Set<string>()
  private readonly blockNames = new Map<Variable, string>()
  private derivativeLoops: DerivativeLoops | null = null

  override print(module: Module): Printed {
    if (mustSuitFxc(this.job)) this.derivativeLoops = new DerivativeLoops(module)
    return super.print(module)
  }

  override resourceName(variable: Variable): string {
    return this.blockNames.get(variable) ?? super.resourceName(variable)
  }

  protected header(): string {
    return [...this.pragmas].map((pragma) => `#pragma ${pragma}\n`).join('')
  }

  /** `matCxR` is `floatCxR`, so that `m[i]` is still a WGSL column; products swap their operands to match. */
  protected spellType(type: Type): string {
    if (isNumeric(type)) return numericName(type, SCALARS)
    switch (type.kind) {
      case TypeKind.Atomic:
        return this.typeName(type.element)
      case TypeKind.Array:
        return this.typeBefore(type) + this.typeAfter(type)
      case TypeKind.Texture:
        return textureName(type.texture)
      default:
        return type.kind === TypeKind.Void
          ? 'void'
          : type === COMPARISON_SAMPLER
            ? 'SamplerComparisonState'
            : 'SamplerState'
    }
  }

  protected override typeBefore(type: Type): string {
    return type.kind === TypeKind.Array ? this.typeBefore(type.element) : this.typeName(type)
  }

  protected override typeAfter(type: Type): string {
    return type.kind === TypeKind.Array
      ? `[${type.length === 'runtime' ? 1 : this.lengthText(type)}]${this.typeAfter(type.element)}`
      : ''
  }

  /** An array can be returned only under a name. */
  protected override returnType(type: Type): string {
    if (type.kind !== TypeKind.Array) return this.typeName(type)
    let name = this.returnedArrays.get(type)
    if (name === undefined) {
      name = this.namer.nameOf(type, 'type')
      const typedef = `typedef ${this.declarator(type, name)};\n\n`
      this.types += typedef
      this.returnedArrays.set(type, name)
    }
    return name
  }

  protected structBody(struct: StructType): string[] {
    const names = this.memberNames(struct)
    return struct.members.map((member) => {
      const declarator = this.declarator(member.type, names[member.index])
      const semantic = this.job.decorations.get(member)
      return semantic ? `${modifiersOf(required(member.slot))}${declarator} : ${semantic};` : `${declarator};`
    })
  }

  protected global(variable: Variable): void {
    const { space, access, type } = variable
    const register = this.job.decorations.get(variable)
    this.mark(variable.at)
    // Stored by HLSL's columns, a matrix is written out of order, which FXC cannot compile.
    if (space === 'workgroup' && type.holds & Holds.Matrix) this.pragmas.add('pack_matrix(row_major)')
    if (space === 'uniform' || space === 'immediate') {
      const block = this.namer.nameOf(blockOf(variable), 'global')
      this.blockNames.set(variable, block)
      this.out += `cbuffer ${block} : ${register} {\n  `
      this.declaration(variable, null)
      this.out += ';\n}'
    } else if (space === 'storage') {
      this.out += `${access === 'read' ? '' : 'RW'}ByteAddressBuffer `
      this.variable(variable, variable.at)
      this.out += ` : ${register}`
    } else {
      const isStatic = space === 'private' || variable.kind === VariableKind.Constant
      this.out +=
        variable.kind === VariableKind.Constant
          ? 'static const '
          : isStatic
            ? 'static '
            : space === 'workgroup'
              ? 'groupshared '
              : ''
      this.declaration(variable, isStatic ? (variable.initializer ?? zero(type)) : null)
      if (register) this.out += ` : ${register}`
    }
    this.out += ';\n'
  }

  protected entryPrefix(func: EntryFunc): string {
    if (func.entry.stage !== 'compute') return ''
    const { subgroupSize, workgroupSize } = func.entry
    const threads = workgroupSize.map((size) => this.sizeText(size)).join(', ')
    return `${subgroupSize ? `[WaveSize(${this.sizeText(subgroupSize)})]\n` : ''}[numthreads(${threads})]\n`
  }

  protected override loop(node: Loop, counter: Declare | undefined): void {
    const isSingleLap = counter ? this.job.decorations.has(counter.detail) : runsOnce(node)
    // FXC would advise against the attribute.
    if (isSingleLap) this.pragmas.add('warning(disable: 3557)')
    if (isSingleLap || this.derivativeLoops?.mustStayRolled(node, counter)) this.out += '[loop] '
    if (counter || !isSingleLap) return super.loop(node, counter)
    this.out += 'do '
    this.braced(node.blocks[0].slice(0, -1))
    this.out += ' while (false);'
  }

  protected override switch(node: Switch): void {
    if (mustSuitFxc(this.job) && needsBranches(node)) this.out += '[branch] '
    super.switch(node)
  }

  protected floatLiteral(value: number, scalar: Scalar): string {
    if (scalar !== Scalar.F16) return `${floatText(value)}f`
    return `${this.typeName(F16)}(${floatText(value)}h)`
  }

  protected builtinSpelling({ detail: { name }, type, args }: BuiltinCall): string {
    if (name === 'bitcast') return `as${SCALARS[type.scalar]}`
    // Two bare integer literals would be chosen between in 64 bits.
    if (name === 'select' && type.scalar === Scalar.I32 && args[0].kind === ExpressionKind.Constant)
      return '($2 ? $1 : $T($0))'
    return rowOf(HLSL_BUILTINS, name)
  }

  protected override operatorSpelling({ detail: operator, args, type }: Unary | Binary): string | undefined {
    if (operator !== '>>' && operator !== '*') return undefined
    const [left, right] = args
    if (operator === '>>')
      return left.kind === ExpressionKind.Constant && type.scalar === Scalar.I32 ? '($T($0) >> $1)' : undefined
    if (left.type.kind === TypeKind.Scalar || right.type.kind === TypeKind.Scalar) return undefined
    return left.type.kind === TypeKind.Matrix || right.type.kind === TypeKind.Matrix ? 'mul($1, $0)' : undefined
  }

  protected override splatsInConstructor(): boolean {
    return false
  }

  protected override construction(node: Construction): void {
    if (node.type.kind === TypeKind.Vector && node.args.length === 1 && node.args[0].type.kind === TypeKind.Scalar)
      this.template('(($T)$0)', node)
    else super.construction(node)
  }

  protected aggregate(type: Type, part: (index: number) => void): void {
    this.out += '{'
    this.list(partCount(type), part)
    this.out += '}'
  }

  protected zeroAggregate(type: Type): void {
    this.out += `((${this.typeName(type)})0)`
  }
}

function modifiersOf({ interpolation, sampling, invariant, builtin }: StageSlot): string {
  if (builtin) return invariant ? 'precise ' : ''
  if (interpolation === 'flat') return 'nointerpolation '
  return `${interpolation === 'linear' ? 'noperspective ' : ''}${sampling === 'centroid' || sampling === 'sample' ? `${sampling} ` : ''}`
}

function textureName({ family, dimension, arrayed, multisampled, scalar, format, access }: TextureInfo): string {
  const shape = `${dimension === 'cube' ? 'Cube' : dimension.toUpperCase()}${multisampled ? 'MS' : ''}${arrayed ? 'Array' : ''}`
  const texel = `${SCALARS[scalar]}${family === 'depth' ? '' : 4}`
  // Direct3D leaves a typed load undefined unless the declaration matches the view's format.
  const normalised = format.endsWith('norm') ? `${format.slice(-'unorm'.length)} ` : ''
  return `${access === 'read' ? '' : 'RW'}Texture${shape}<${normalised}${texel}>`
}

const blocks = new WeakMap<Variable, Named>()

/** The symbol of a variable's `cbuffer`. It is the same in both printings that minified names take. */
function blockOf(variable: Variable): Named {
  const block = blocks.get(variable) ?? { name: `${variable.name}_buffer` }
  blocks.set(variable, block)
  return block
}
