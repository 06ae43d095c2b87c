// A lowered module in, and C-like text out. MSL, HLSL and GLSL each extend this with their own spellings.

import { type Binary, type Constant, constantValue, type Expression, ExpressionKind } from '../../ir/expression.js'
import { type EntryFunc, type Func, isEntry, type Module } from '../../ir/module.js'
import {
  type Assign,
  type Block,
  type Declare,
  type If,
  type Loop,
  type Statement,
  StatementKind,
  type Switch,
} from '../../ir/statement.js'
import { type ConstantSymbol, type Variable, VariableKind } from '../../ir/symbols.js'
import {
  type ArrayType,
  isScalarOrVector,
  NUMERIC_TYPES,
  overrideLength,
  partCount,
  Scalar,
  type StructType,
  type Type,
  TypeKind,
} from '../../ir/types.js'
import { sameExpression } from '../../ir/walk.js'
import type { HostConstant } from './backend.js'
import { ConstantNames } from './constant-names.js'
import { ExpressionPrinter, Precedence } from './expression-printer.js'

export type { PrintOptions } from './expression-printer.js'

export interface Printed {
  readonly code: string
  /** The length of the header and the types, which stand ahead of the mapped text. */
  readonly shift: number
}

const INDENT = '  '

const lines: string[] = []
const lineAt = (depth: number): string => (lines[depth] ??= `\n${INDENT.repeat(depth)}`)

/** The declarations and statements that MSL, HLSL and GLSL share. It spells the lowered IR word for word. */
export abstract class Printer<Own> extends ExpressionPrinter<Own> {
  /** Type declarations, each added when the type is first named, after those that it needs. */
  protected types = ''
  /** Declarations of the source's constants, each added at its first use. */
  private constants = ''
  private constantNames: ConstantNames | null = null
  private depth = 0
  private readonly typeNames = new Map<Type, string>()
  private readonly numericNames = new Array<string | undefined>(NUMERIC_TYPES + 1)
  private readonly members = new Map<Type, readonly string[]>()

  /** What comes first in the output. It is asked for last, when all that is needed is known. */
  protected abstract header(): string
  /** Any type but a struct. */
  protected abstract spellType(type: Type): string
  /** The lines between a struct's braces. */
  protected abstract structBody(struct: StructType): string[]
  protected abstract global(variable: Variable): void
  /** What stands before an entry point's return type. */
  protected abstract entryPrefix(func: EntryFunc): string
  protected abstract readonly discard: string
  /** What makes a declaration at module scope a constant. */
  protected abstract readonly constantQualifier: string

  print(module: Module): Printed {
    for (const [variable, name] of this.job.fixedNames) this.namer.fix(variable, name)
    // A host looks entry points up by name, so they get first choice.
    if (this.options.readable) for (const func of module.functions.filter(isEntry)) this.functionName(func)
    // A library is joined to other text, where the names might clash.
    if (this.options.readable && module.functions.some(isEntry)) this.constantNames = new ConstantNames(module)
    for (const struct of module.structs) this.typeName(struct)
    for (const global of module.globals) {
      this.at = global.at
      this.initializerAt = global.initializer?.at ?? 0
      this.settle()
      if (global.kind === VariableKind.Override) this.override(global)
      else this.global(global)
    }
    for (const func of module.functions) this.func(func)
    const header = this.header()
    const front = (header && `${header}\n`) + this.types + (this.constants && `${this.constants}\n`)
    return { code: front + this.settled + this.out, shift: front.length }
  }

  functionName(func: Func): string {
    return this.namer.nameOf(func.callee, 'function')
  }

  /** The name by which a host finds the resource. */
  resourceName(variable: Variable): string {
    return this.namer.nameOf(variable, 'global')
  }

  protected typeName(type: Type): string {
    if (type.id > 0) return (this.numericNames[type.id] ??= this.spellType(type))
    let name = this.typeNames.get(type)
    if (name === undefined) {
      name = type.kind === TypeKind.Struct ? this.declareStruct(type) : this.spellType(type)
      this.typeNames.set(type, name)
    }
    return name
  }

  /** Metal cannot construct a matrix at module scope, and arrays become tables, so only scalars and vectors are named. */
  protected namedConstant({ type, detail, at }: Constant, symbol: ConstantSymbol, minimum: Precedence): void {
    const { constantNames, namer, out } = this
    if (constantNames === null || !isScalarOrVector(type)) return this.constant(detail, type, minimum)
    let named = constantNames.get(symbol, type)
    if (!named) {
      named = constantNames.add(symbol, type)
      this.out = `${this.constantQualifier} ${this.declarator(type, namer.nameOf(named, 'global'))} = `
      this.constant(detail, type, Precedence.Any)
      this.constants += `${this.out};\n`
      this.out = out
    }
    this.mark(at, symbol.name)
    this.out += namer.nameOf(named, 'global')
  }

  private override(variable: Variable): void {
    const host = this.job.hostConstants.get(variable)
    if (host) this.hostConstant(variable, host)
    // One with no value is the `presence` of another.
    else if (variable.initializer) this.moduleConstant(variable, variable.initializer)
  }

  protected moduleConstant(variable: Variable, value: Expression | string): void {
    this.out += `${this.constantQualifier} `
    this.declaration(variable, typeof value === 'string' ? null : value)
    this.out += typeof value === 'string' ? ` = ${value};\n` : ';\n'
  }

  /** A macro. It is converted, so that the host may write `1` for a value of any type. */
  protected hostConstant(variable: Variable, { outputName, presence }: HostConstant): void {
    const { type, initializer } = variable
    this.out += `#ifndef ${outputName}\n`
    if (initializer) {
      this.out += `#define ${outputName} `
      this.constant(constantValue(initializer), type, Precedence.Any)
      this.out += '\n'
    } else this.out += `#error ${outputName} must be defined, as the override has no default\n`
    if (presence) {
      this.moduleConstant(presence, 'false')
      this.out += '#else\n'
      this.moduleConstant(presence, 'true')
    }
    this.out += '#endif\n'
    this.moduleConstant(variable, `${this.typeName(type)}(${outputName})`)
  }

  /** A size is a number, or the constant that follows from kept overrides. */
  protected sizeText(size: Expression): string {
    return size.kind === ExpressionKind.Variable ? this.namer.nameOfVariable(size.detail) : String(size.detail)
  }

  protected lengthText(array: ArrayType): string {
    const length = overrideLength(array)
    return length ? this.sizeText(length) : String(partCount(array))
  }

  protected declareStruct(struct: StructType, fixedName?: string): string {
    const body = this.structBody(struct)
    const name = fixedName ?? this.namer.nameOf(struct, 'type')
    this.types += `struct ${name} {\n`
    for (const line of body) {
      this.characters.spend(line.length, struct.members[0].at)
      this.types += `${INDENT}${line}\n`
    }
    this.types += '};\n\n'
    return name
  }

  protected memberNames(struct: StructType): readonly string[] {
    let names = this.members.get(struct)
    if (!names) {
      names = this.namer.members(struct, this.namesAround(struct))
      this.members.set(struct, names)
    }
    return names
  }

  /** The names that the struct's declaration spells, which no member may hide. Numeric types are reserved words. */
  protected namesAround(struct: StructType): string[] {
    const spelt: string[] = []
    for (const { type } of struct.members) {
      if (type.kind === TypeKind.Struct) spelt.push(this.typeName(type))
      else if (type.id === 0) spelt.push(...(this.typeName(type).match(/\w+/g) ?? []))
    }
    spelt.push(this.namer.nameOf(struct, 'type'))
    return spelt
  }

  /** What comes before and after the name in a declaration. */
  protected typeBefore(type: Type): string {
    return this.typeName(type)
  }

  protected typeAfter(_type: Type): string {
    return ''
  }

  protected declarator(type: Type, name: string): string {
    return `${this.typeBefore(type)} ${name}${this.typeAfter(type)}`
  }

  /**
   * `inout` copies back on return, so only a pointer that is written takes it. Any other may overlap
   * memory that the function changes, and would put the old value back.
   */
  protected parameter({ type, origin }: Variable, name: string, { callee }: Func): string {
    if (type.kind !== TypeKind.Pointer) return this.declarator(type, name)
    return `${callee.writes.has(origin) ? 'inout ' : ''}${this.declarator(type.element, name)}`
  }

  protected returnType(type: Type): string {
    return this.typeName(type)
  }

  /** Writes `type name = value`, with no semicolon. */
  protected declaration(variable: Variable, value: Expression | null | undefined): void {
    const { type } = variable
    this.out += this.typeBefore(type)
    this.out += ' '
    if (this.mappings !== null) this.mark(variable.at, variable.name)
    this.out += variable.isGlobal ? this.namer.nameOfVariable(variable) : this.namer.declareLocal(variable, 'local')
    if (type.id === 0) this.out += this.typeAfter(type)
    if (!value) return
    this.out += ' = '
    this.expression(value, Precedence.Any)
  }

  protected local(node: Declare): void {
    this.declaration(node.detail, node.args[0])
  }

  protected func(func: Func): void {
    const { callee, parameters } = func
    this.mappings = callee.at >= 0 ? this.options.mappings : null
    this.at = callee.at
    this.namer.beginFunction()
    if (this.out !== '' || this.settled !== '') this.out += '\n'
    this.mark(callee.at)
    this.out += `${isEntry(func) ? this.entryPrefix(func) : ''}${this.returnType(func.result)} `
    this.mark(callee.at, callee.name)
    this.out += `${this.functionName(func)}(`
    const separator = parameters.length > 4 || (func.entry && parameters.length > 1) ? `\n${INDENT}${INDENT}` : ''
    const later = `,${separator || ' '}`
    for (let i = 0; i < parameters.length; i++) {
      const parameter = parameters[i]
      this.settle()
      this.out += i === 0 ? separator : later
      this.mark(parameter.at, parameter.name)
      // The type is named first, so that the parameter's name can avoid it.
      this.typeName(parameter.type.kind === TypeKind.Pointer ? parameter.type.element : parameter.type)
      this.out += this.parameter(
        parameter,
        parameter.isGlobal ? this.namer.nameOfVariable(parameter) : this.namer.declareLocal(parameter, 'parameter'),
        func,
      )
    }
    this.out += ') '
    this.braced(func.body)
    this.out += '\n'
  }

  protected braced(block: Block, last = ''): void {
    const line = lineAt(++this.depth)
    this.namer.openScope()
    this.out += '{'
    for (let i = 0; i < block.length; i++) {
      this.settle()
      this.out += line
      this.statement(block[i])
    }
    if (last !== '') this.out += line + last
    this.namer.closeScope()
    this.out += lineAt(--this.depth)
    this.out += '}'
  }

  private statement(node: Statement): void {
    if (node.at >= 0) {
      this.at = node.at
      this.mark(node.at)
    }
    switch (node.kind) {
      case StatementKind.Block:
        return this.block(node.blocks[0])
      case StatementKind.If:
        return this.if(node)
      case StatementKind.Switch:
        return this.switch(node)
      case StatementKind.Loop:
        return this.loop(node, undefined)
      default:
        this.simple(node)
        this.out += ';'
    }
  }

  private simple(node: Statement): void {
    switch (node.kind) {
      case StatementKind.Declare:
        return this.local(node)
      case StatementKind.Assign:
        return this.assignment(node)
      case StatementKind.Evaluate:
        return this.expression(node.args[0], Precedence.Any)
      case StatementKind.Return:
        this.out += node.args[0] ? 'return ' : 'return'
        if (node.args[0]) this.expression(node.args[0], Precedence.Any)
        return
      default:
        this.out +=
          node.kind === StatementKind.Break ? 'break' : node.kind === StatementKind.Continue ? 'continue' : this.discard
    }
  }

  protected updatesInPlace(_target: Expression): boolean {
    return true
  }

  private assignment({ args, tokenAt }: Assign): void {
    const [target, value] = args
    this.expression(target, Precedence.Any)
    const isUpdate =
      value.kind === ExpressionKind.Binary &&
      isUpdateOf(target, value) &&
      this.updatesInPlace(target) &&
      this.operatorSpelling(value) === undefined
    if (isUpdate) this.token(` ${value.detail}= `, 1, value.tokenAt)
    else this.token(' = ', 1, tokenAt)
    this.expression(isUpdate ? value.args[1] : value, Precedence.Any)
  }

  private block(block: Block): void {
    const [first, second] = block
    if (
      block.length === 2 &&
      first.kind === StatementKind.Declare &&
      first.detail.type.id > 0 &&
      second.kind === StatementKind.Loop
    )
      this.loop(second, first)
    else this.braced(block)
  }

  private if({ args, blocks: [body, otherwise] }: If): void {
    this.out += 'if ('
    this.expression(args[0], Precedence.Any)
    this.out += ') '
    this.braced(body)
    if (otherwise.length === 0) return
    this.out += ' else '
    if (otherwise.length > 1 || otherwise[0].kind !== StatementKind.If) return this.braced(otherwise)
    this.mark(otherwise[0].at)
    this.if(otherwise[0])
  }

  protected switch({ args: [selector], detail: cases, blocks }: Switch): void {
    this.out += 'switch ('
    this.expression(selector, Precedence.Any)
    this.out += ') {'
    const line = lineAt(++this.depth)
    for (const [i, labels] of cases.entries()) {
      for (const label of labels) {
        this.out += line + (label === null ? 'default' : 'case ')
        if (label !== null) this.constant(label, selector.type, Precedence.Any)
        this.out += ':'
      }
      const last = blocks[i].at(-1)?.kind
      this.out += ' '
      this.braced(
        blocks[i],
        last === StatementKind.Break || last === StatementKind.Continue || last === StatementKind.Return
          ? ''
          : 'break;',
      )
    }
    this.out += `${lineAt(--this.depth)}}`
  }

  /** The counter takes its name in the enclosing scope, where FXC declares it. */
  protected loop({ args, blocks: [body, continuing] }: Loop, counter: Declare | undefined): void {
    const isFor = counter !== undefined || continuing.length > 0
    this.out += isFor ? 'for (' : 'while ('
    if (counter) this.local(counter)
    if (isFor) this.out += '; '
    if (args[0]) this.expression(args[0], Precedence.Any)
    else if (!isFor) this.out += 'true'
    if (isFor) this.out += '; '
    this.list(continuing.length, (i) => this.simple(continuing[i]))
    this.out += ') '
    this.braced(body)
  }
}

/** Whether `target = value` can be written `target op= ...`. */
function isUpdateOf(target: Expression, value: Binary): boolean {
  const left = value.args[0]
  // FXC has no compound assignment to a bool.
  if (left.kind !== ExpressionKind.Load || value.type.scalar === Scalar.Bool) return false
  return value.args[1].type.kind !== TypeKind.Matrix && sameExpression(left.args[0], target)
}
