import { type Expression, ExpressionKind } from './expression.js'
import type { Func, Module } from './module.js'
import { type Block, type Statement, StatementKind } from './statement.js'
import { type Variable, VariableKind } from './symbols.js'
import { type Member, partType, Scalar, type StructType, type Type, TypeKind } from './types.js'
import type { Value } from './values.js'

const KEYWORDS = {
  [VariableKind.Var]: 'var',
  [VariableKind.Let]: 'let',
  [VariableKind.Parameter]: 'param',
  [VariableKind.Override]: 'override',
  [VariableKind.Constant]: 'const',
}
const SUFFIXES: Partial<Record<Scalar, string>> = {
  [Scalar.I32]: 'i',
  [Scalar.U32]: 'u',
  [Scalar.F32]: 'f',
  [Scalar.F16]: 'h',
}

/** What a target has noted of a variable or member, such as its register. */
export type Notes = (symbol: Variable | Member) => string | undefined

/**
 * The module as WGSL-like text, with every load and grouping spelt out. For tests and debugging.
 * Code in a target's own spelling stands in ‹ ›, and a note in « ».
 */
export function dump(module: Module, notes: Notes = () => undefined): string {
  const dumper = new Dumper(new Set(module.structs), notes)
  const globals = module.globals.map((global) => dumper.declaration(global, global.initializer))
  const functions = module.functions.flatMap((func) => dumper.func(func))
  return [...dumper.structs(), ...globals, ...functions].join('\n')
}

class Dumper {
  private readonly names = new Map<object, string>()
  private readonly counts = new Map<string, number>()

  constructor(
    /** A module lists only the source's structs. Those that passes make are added as they are met. */
    private readonly metStructs: Set<StructType>,
    private readonly notes: Notes,
  ) {}

  structs(): string[] {
    return [...this.metStructs].map(({ name, members }) => {
      const list = members.map((member) => `${member.name}: ${member.type.name} @${member.offset}${this.note(member)}`)
      return `struct ${name} { ${list.join(', ')} }`
    })
  }

  func({ callee, parameters, result, entry, body }: Func): string[] {
    const list = parameters.map((parameter) => this.typed(parameter)).join(', ')
    const arrow = result.kind === TypeKind.Void ? '' : ` -> ${this.type(result)}`
    return this.braced(`${entry ? `@${entry.stage} ` : ''}fn ${this.name(callee)}(${list})${arrow}`, body)
  }

  declaration(variable: Variable, value: Expression | null | undefined): string {
    const space = variable.space === 'function' ? '' : `<${variable.space}>`
    return `${KEYWORDS[variable.kind]}${space} ${this.typed(variable)}${value ? ` = ${this.expression(value)}` : ''}`
  }

  private typed(variable: Variable): string {
    return `${this.name(variable)}: ${this.type(variable.type)}${this.note(variable)}`
  }

  private type(type: Type): string {
    if (type.kind === TypeKind.Struct) this.metStructs.add(type)
    return type.name
  }

  private note(symbol: Variable | Member): string {
    const note = this.notes(symbol)
    return note ? ` «${note}»` : ''
  }

  /** Symbols that share a hint are told apart by a number. */
  private name(symbol: { readonly name: string }): string {
    let name = this.names.get(symbol)
    if (name === undefined) {
      const count = (this.counts.get(symbol.name) ?? 0) + 1
      this.counts.set(symbol.name, count)
      name = count === 1 ? symbol.name : `${symbol.name}#${count}`
      this.names.set(symbol, name)
    }
    return name
  }

  private braced(head: string, block: Block): string[] {
    return [`${head} {`, ...block.flatMap((statement) => this.statement(statement)).map((line) => `  ${line}`), '}']
  }

  private statement(node: Statement): string[] {
    if (node.kind === StatementKind.Declare) return [this.declaration(node.detail, node.args[0])]
    const [first, second] = node.args.map((arg) => this.expression(arg))
    const [body, other] = node.blocks
    switch (node.kind) {
      case StatementKind.Assign:
        return [`${first} ${node.detail ?? ''}= ${second}`]
      case StatementKind.Evaluate:
        return [first]
      case StatementKind.Block:
        return this.braced('block', body)
      case StatementKind.If:
        return [...this.braced(`if ${first}`, body), ...(other.length > 0 ? this.braced('else', other) : [])]
      case StatementKind.Switch:
        return [
          `switch ${first}`,
          ...node.detail.flatMap((selectors, i) =>
            this.braced(`case ${selectors.map((s) => s ?? 'default').join(', ')}`, node.blocks[i]),
          ),
        ]
      case StatementKind.Loop:
        return [
          ...this.braced(first ? `while ${first}` : 'loop', body),
          ...(other.length > 0 ? this.braced('continuing', other) : []),
        ]
      case StatementKind.BreakIf:
        return [`break if ${first}`]
      case StatementKind.Return:
        return [first ? `return ${first}` : 'return']
      default:
        return [
          node.kind === StatementKind.Break ? 'break' : node.kind === StatementKind.Continue ? 'continue' : 'discard',
        ]
    }
  }

  private expression(node: Expression): string {
    const args = node.args.map((arg) => this.expression(arg))
    switch (node.kind) {
      case ExpressionKind.Constant:
        return dumpValue(node.detail, node.type)
      case ExpressionKind.Variable:
        return this.name(node.detail)
      case ExpressionKind.Load:
        return `load(${args[0]})`
      case ExpressionKind.AddressOf:
        return `(&${args[0]})`
      case ExpressionKind.Deref:
        return `(*${args[0]})`
      case ExpressionKind.Index:
        return `${args[0]}[${args[1]}]`
      case ExpressionKind.Member:
        return `${args[0]}.${node.detail.name}`
      case ExpressionKind.Swizzle:
        return `${args[0]}.${node.detail.map((lane) => 'xyzw'[lane]).join('')}`
      case ExpressionKind.Unary:
        return `(${node.detail}${args[0]})`
      case ExpressionKind.Binary:
        return `(${args[0]} ${node.detail} ${args[1]})`
      case ExpressionKind.Call:
        return `${this.name(node.detail)}(${args.join(', ')})`
      case ExpressionKind.Builtin:
        return `${node.detail.name === 'bitcast' ? `bitcast<${node.type.name}>` : node.detail.name}(${args.join(', ')})`
      case ExpressionKind.Native:
        return `‹${node.detail.template.replace(/\$(\d+|T)/g, (_, key) => (key === 'T' ? node.type.name : args[Number(key)]))}›`
      default:
        return `${node.type.name}(${args.join(', ')})`
    }
  }
}

function dumpValue(value: Value, type: Type): string {
  if (typeof value !== 'object') return `${value}${SUFFIXES[type.scalar] ?? ''}`
  return `${type.name}(${value.map((part, i) => dumpValue(part, partType(type, i))).join(', ')})`
}
