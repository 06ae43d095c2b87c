// The host's values, which a shader imports as `constants::NAME`.
import { type Problem, problem } from '../../diagnostics/problem.js'
import { didYouMean } from '../../diagnostics/suggest.js'
import { Cursor } from '../../syntax/cursor.js'
import { tokenize } from '../../syntax/lexer.js'
import { parseExpression } from '../../syntax/parse-expression.js'
import { TokenReader } from '../../syntax/token-reader.js'
import { classifyWord, Token } from '../../syntax/tokens.js'
import { identifiersIn } from '../../syntax/walk.js'
import type { ConstantValue } from '../constant-value.js'
import { Joiner } from '../joined-file.js'
import { Module, type Site, type Target } from './module.js'
import { unitOf } from './unit.js'

export type IsPredeclared = (name: string) => boolean

/** Makes each value that is used a module of its own, which holds one `const`. */
export class HostConstants {
  private readonly made = new Map<string, Target>()

  constructor(
    private readonly values: Readonly<Record<string, ConstantValue | undefined>>,
    private readonly isPredeclared: IsPredeclared,
  ) {}

  /** No file holds the declaration, so diagnostics and maps place all of it at its first use. */
  declare(name: string, { file, span }: Site): Target | Problem {
    const known = this.made.get(name)
    if (known) return known
    const value = Object.hasOwn(this.values, name) ? this.values[name] : undefined
    if (value === undefined) return problem(span, 'missing-constant', name, didYouMean(name, Object.keys(this.values)))
    const text = spelling(value)
    const fault = this.faultIn(text)
    if (fault) return problem(span, 'invalid-constant', name, JSON.stringify(text.slice(0, 200)), fault)

    const joiner = new Joiner(file)
    const declared = classifyWord(name) === Token.Identifier ? name : `host_${name}`
    for (const piece of ['const ', declared, ' = ', ...piecesOf(text), ';']) joiner.write(piece, file, span)
    const unit = unitOf(joiner.finish())
    const found = {
      file: unit.file,
      package: { anchor: unit.file, folders: [], name: 'constants' },
      folder: '.',
      path: [],
    }
    const target = { module: new Module(found, [unit]), declaration: unit.declarations[0] }
    this.made.set(name, target)
    return target
  }

  private faultIn(text: string): string | undefined {
    const tokens = tokenize(text)
    if (tokens.refusal) return tokens.refusal.message
    const cursor = new Cursor(tokens, 'wgsl')
    const expression = parseExpression(cursor)
    if (!cursor.sees(Token.End)) cursor.unexpected('nothing more')
    if (cursor.problems.length > 0) return cursor.problems[0].message.replace('the end of the file', 'nothing')
    const unknown = identifiersIn(expression).find(({ name }) => !this.isPredeclared(name.text))
    return unknown && `'${unknown.name.text}' is not a name of WGSL's own`
  }
}

/** A whole number past the safe integers is a float, though JavaScript may print it with no point. */
function spelling(value: ConstantValue): string {
  const text = String(value)
  return typeof value === 'number' && !Number.isSafeInteger(value) && !/[.e]/.test(text) ? `${text}.0` : text
}

/** Its tokens, with a space for each gap, so that no comment can run on. */
function piecesOf(text: string): string[] {
  const pieces: string[] = []
  for (const reader = new TokenReader(tokenize(text)); !reader.sees(Token.End); reader.advance()) {
    if (pieces.length > 0 && reader.start > reader.previousEnd) pieces.push(' ')
    pieces.push(reader.text)
  }
  return pieces
}
