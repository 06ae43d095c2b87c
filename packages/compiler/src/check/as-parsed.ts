import type { Problem } from '../diagnostics/problem.js'
import { NONE } from '../lists.js'
import type { Block, Declaration, FunctionDeclaration, Identifier, TranslationUnit } from '../syntax/ast.js'
import { parse } from '../syntax/parse.js'
import { type Checked, ModuleChecker } from './check.js'
import type { Context } from './context.js'
import { findPredeclared } from './predeclared.js'

/**
 * Checks each declaration as soon as it is parsed, until one mentions a later one. Its syntax tree can then die young,
 * which takes a fifth off a source of 500 KB. The functions of the unit are left hollow.
 *
 * Gives nothing if it meets a problem, or took a name for a predeclared one that the module goes on to declare.
 */
export function checkAsParsed(
  text: string,
  problems: Problem[],
): { unit: TranslationUnit; checked: Checked } | undefined {
  const found: Problem[] = []
  let checker: ModuleChecker | undefined
  let isSound = true
  const unit = parse(text, found, (soFar, node) => {
    checker ??= new ModuleChecker(text, soFar, found, null)
    const { context, count } = checker
    isSound &&= found.length === 0 && (node.kind === 'assert' || context.meanings[node.name.id] === undefined)
    if (!isSound || count < soFar.declarations.length || !areKnown(context, soFar.mentions[count], node)) return node
    checker.add(node)
    return node.kind === 'fn' ? hollow(node) : node
  })
  if (!checker || !isSound || found.length > 0) return undefined
  const checked = checker.finish()
  problems.push(...found)
  return { unit, checked }
}

/** Whether each name is checked already, or predeclared. */
function areKnown({ meanings }: Context, mentions: readonly Identifier[], user: Declaration): boolean {
  const own = user.kind === 'assert' ? null : user.name
  for (let i = 0; i < mentions.length; i++) {
    const { name } = mentions[i]
    if (name === own || (meanings[name.id] ??= findPredeclared(name.text)) === undefined) return false
  }
  return true
}

const body: Block = { kind: 'block', start: 0, end: 0, attributes: NONE, statements: NONE }

function hollow({ kind, start, end, attributes, name, at }: FunctionDeclaration): FunctionDeclaration {
  return { kind, start, end, attributes, name, at, parameters: NONE, resultAttributes: NONE, result: null, body }
}
