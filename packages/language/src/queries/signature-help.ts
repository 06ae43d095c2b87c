import { findPredeclared, MeaningKind, SyntaxKind, Token } from '../compiler.js'
import type { Program } from '../program/program.js'
import type { Use } from '../program/uses.js'
import { constructorsOf, labelOf, notesOf, type Signature, signaturesOf, summaryOf } from '../reference/signatures.js'
import { type Lexeme, lex, openBrackets } from '../text/lexemes.js'
import { spelling } from '../text/outline.js'
import type { Snapshot } from '../workspace.js'
import { documentationOf, paragraphs, typeOf } from './describe.js'
import { callOf, textureIn } from './hover.js'
import { lookUp } from './navigation.js'

export interface SignatureHelp {
  readonly signatures: readonly {
    readonly label: string
    /** Each is a part of the label. */
    readonly parameters: readonly string[]
    readonly documentation: string
  }[]
  readonly activeSignature: number
  readonly activeParameter: number
}

export async function signatureHelp(
  snapshot: Snapshot,
  filename: string,
  offset: number,
): Promise<SignatureHelp | undefined> {
  const lexemes = lex((await snapshot.document(filename)).text).lexemes.filter(({ end }) => end <= offset)
  for (const { index, commas } of openBrackets(lexemes, lexemes.length)) {
    const callee = lexemes[index].token === Token.ParenOpen ? calleeBefore(lexemes, index) : undefined
    if (!callee) continue
    const { program, use } = await lookUp(snapshot, filename, callee.start)
    const { signatures, documentation } = await overloadsOf(snapshot, program, callee.text, use)
    if (signatures.length === 0) return undefined
    const call = use?.node?.kind === SyntaxKind.Identifier ? callOf(program, use.node) : undefined
    const types = call?.list.map((argument) => program.typeOf(argument)?.name) ?? []
    const activeSignature = bestOf(signatures, commas, types)
    const { parameters } = signatures[activeSignature]
    return {
      signatures: signatures.map((signature) => ({
        label: program.inSourceNames(labelOf(signature)),
        parameters: signature.parameters.map((parameter) => program.inSourceNames(parameter)),
        documentation: paragraphs(documentation, notesOf([signature])),
      })),
      activeSignature,
      activeParameter: parameters[0]?.startsWith('...') ? 0 : commas,
    }
  }
  return undefined
}

/** Past any template list. Nothing for an attribute, a declaration or plain parentheses. */
function calleeBefore(lexemes: readonly Lexeme[], parenthesis: number): Lexeme | undefined {
  const [template] =
    lexemes[parenthesis - 1]?.token === Token.TemplateClose ? openBrackets(lexemes, parenthesis - 1) : []
  const index = (template?.index ?? parenthesis) - 1
  const previous = lexemes[index - 1]?.token
  return lexemes[index]?.token === Token.Identifier && previous !== Token.At && previous !== Token.Fn
    ? lexemes[index]
    : undefined
}

async function overloadsOf(
  snapshot: Snapshot,
  program: Program,
  name: string,
  use: Use | undefined,
): Promise<{ signatures: Signature[]; documentation?: string }> {
  const declared = program.declarationAt(use?.declaredAt)
  if (declared) {
    const { node } = declared
    const documentation = await documentationOf(snapshot, program, declared)
    const { source } = program.unit
    if (node.kind === 'alias') return { signatures: constructorsOf(name, typeOf(program, declared)), documentation }
    if (node.kind !== 'fn' && node.kind !== 'struct') return { signatures: [] }
    const fields = node.kind === 'fn' ? node.parameters : node.members
    const parameters = fields.map(({ at, end }) => spelling(source, { start: at, end }))
    const result = node.kind === 'fn' && node.result ? spelling(source, node.result) : ''
    return { signatures: [{ name, parameters, result }], documentation }
  }
  const meaning = findPredeclared(name)
  const callee = use?.node?.kind === SyntaxKind.Identifier ? use.node : undefined
  if (meaning?.kind === MeaningKind.Builtin) {
    const texture = callee && textureIn(program, callOf(program, callee))
    return { signatures: signaturesOf(meaning.value, texture), documentation: summaryOf(meaning.value) }
  }
  const written = callee?.list ? program.typeNamedBy(callee) : undefined
  return {
    signatures: meaning ? constructorsOf(name, meaning.kind === MeaningKind.Type ? meaning.value : written) : [],
  }
}

/** Of those with room for the argument at the cursor, the first whose shapes fit the most of the arguments so far. */
function bestOf(signatures: readonly Signature[], active: number, types: readonly (string | undefined)[]): number {
  const fits = (parameter: string | undefined, type: string | undefined): boolean => {
    const [wanted, given] = [parameter?.split(': ')[1], type].map((name) => /^(?:any|vec.|mat)/.exec(name ?? '')?.[0])
    return !!parameter && !!type && (wanted === given || wanted === 'any' || (wanted === 'vecN' && given !== undefined))
  }
  const scores = signatures.map(({ parameters }) =>
    parameters.length > active ? types.filter((type, index) => fits(parameters[index], type)).length : -1,
  )
  return scores.indexOf(Math.max(...scores))
}
