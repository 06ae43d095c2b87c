// What must hold of the server on any shader. Each function gives what is wrong, if anything.
import { existsSync, readFileSync } from 'node:fs'
import fc from 'fast-check'

const AT_CURSOR = [
  'hover',
  'completion',
  'signatureHelp',
  'definition',
  'references',
  'documentHighlight',
  'prepareRename',
  'rename',
  'codeAction',
]
// biome-ignore format: a list
const OF_DOCUMENT = [
  'diagnostic', 'documentSymbol', 'documentLink', 'foldingRange', 'semanticTokens/full', 'semanticTokens/range', 'inlayHint',
  'formatting',
]
const REQUEST_FAILED = -32803
const NEW_NAME = 'renamed_symbol'

const numbers = (seed, count) => fc.sample(fc.noBias(fc.nat()), { seed, numRuns: count })
const linesOf = (text) => text.split(/(?<=\n|\r(?!\n))/)

function positionAt(text, offset) {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return { line: lines.length - 1, character: lines.at(-1).length }
}

export function applyEdits(text, edits) {
  let length = 0
  const starts = [...linesOf(text).map((line) => (length += line.length) - line.length), length]
  const offsetOf = ({ line, character }) => starts[line] + character
  return edits
    .toSorted((a, b) => offsetOf(b.range.start) - offsetOf(a.range.start))
    .reduce(
      (all, { range, newText }) => all.slice(0, offsetOf(range.start)) + newText + all.slice(offsetOf(range.end)),
      text,
    )
}

async function whileOpen(client, name, text, work) {
  client.open(name, text)
  try {
    return await work()
  } finally {
    client.notify('textDocument/didClose', { textDocument: { uri: client.uriOf(name) } })
  }
}

/** The ranges in an answer that are about the document asked, at any depth. */
function* rangesIn(value, uri) {
  if (typeof value !== 'object' || value === null || (value.uri && value.uri !== uri)) return
  if (value.start?.line !== undefined) yield value
  else
    for (const [key, part] of Object.entries(value))
      if (!key.startsWith('file:') || key === uri) yield* rangesIn(part, uri)
}

/** Cuts a shader short, or cuts a stretch out of it. Each request must then be answered, with ranges inside the text. */
export async function faultOfCuts(client, name, source, { seed, cuts, cursors }) {
  const dice = numbers(seed, cuts * (cursors + 2))
  for (let cut = 0; cut < cuts; cut++) {
    const [at, gap] = [dice.pop() % (source.length + 1), dice.pop() % 40]
    const text = source.slice(0, at) + (cut % 2 === 0 ? '' : source.slice(at + gap))
    const lines = text.split(/\r\n?|\n/)
    const isInside = ({ line, character }) => character >= 0 && character <= lines[line]?.length
    const offsets = [at, ...dice.splice(0, cursors - 1).map((number) => number % (text.length + 1))]
    const asked = [
      ...OF_DOCUMENT.map((method) => [method, at]),
      ...offsets.flatMap((offset) => AT_CURSOR.map((method) => [method, offset])),
    ]
    const fault = await whileOpen(client, name, text, async () => {
      for (const [method, offset] of asked) {
        const position = positionAt(text, offset)
        const range = { start: positionAt(text, Math.max(0, offset - 200)), end: position }
        const more = { range, newName: NEW_NAME, context: { diagnostics: [], includeDeclaration: true }, options: {} }
        const answer = await client.ask(method, name, position.line, position.character, more).catch((thrown) => thrown)
        const isRefusal = answer?.code === REQUEST_FAILED && /rename/i.test(method)
        if (answer instanceof Error && !isRefusal) return `${method} at ${offset}: ${answer.message}`
        for (const { start, end } of rangesIn(answer, client.uriOf(name))) {
          const isInOrder = (end.line - start.line || end.character - start.character) >= 0
          if (!isInside(start) || !isInside(end) || !isInOrder)
            return `${method} at ${offset} gives ${JSON.stringify({ start, end })}`
        }
      }
      return undefined
    })
    if (fault) return `cut at ${at}${cut % 2 === 0 ? '' : ` for ${gap}`}, ${fault}`
  }
  return undefined
}

export async function faultOfDiagnostics(client, name, source) {
  const { items } = await whileOpen(client, name, source, () => client.ask('diagnostic', name))
  return items.find(({ severity }) => severity === 1)?.message
}

/**
 * Renames some names of a valid shader, one at a time, from any of their uses. `mangled` takes the edits by URI, and
 * must give what it gives for none. Entry points and overrides keep their names there, so they are passed over.
 */
export function faultOfRenames(client, name, source, { seed, count, mangled }) {
  return whileOpen(client, name, source, async () => {
    const { data } = await client.ask('semanticTokens/full', name)
    const places = []
    for (let index = 0, line = 0, character = 0; index < data.length; index += 5) {
      line += data[index]
      character = data[index + 1] + (data[index] === 0 ? character : 0)
      const isBuiltin = data[index + 4] & 4
      if (!isBuiltin) places.push([line, character])
    }
    const before = await mangled({})
    let left = count
    for (const number of numbers(seed, places.length > 0 ? count * 4 : 1)) {
      const place = places[number % places.length]
      const declaration = left > 0 && place && (await client.ask('definition', name, ...place))
      if (!declaration || declaration.range.end.character === 0) continue
      const edit = await client.ask('rename', name, ...place, { newName: NEW_NAME }).catch((thrown) => thrown)
      if (edit instanceof Error) return `at ${place}: ${edit.message}`
      if (client.inbox.splice(0).some(({ params }) => /an entry point|an override/.test(params?.message))) continue
      if (Object.keys(edit.changes).length === 0) return `at ${place}: nothing is renamed`
      const after = await mangled(edit.changes).catch(({ message }) => message)
      if (after !== before) return `at ${place}: the mangled WGSL is now\n${after}`
      left--
    }
    return undefined
  })
}

/** For a project on disk: its shader, linked with these edits, and with every name that can go replaced. */
export const mangledBy =
  ({ compile, link }, entry) =>
  async (changes) => {
    const linked = await link(entry, {
      resolve: (specifier, importer) => (specifier.startsWith('.') ? new URL(specifier, importer).href : undefined),
      read: (uri) =>
        existsSync(new URL(uri)) ? applyEdits(readFileSync(new URL(uri), 'utf8'), changes[uri] ?? []) : undefined,
    })
    return compile(linked, { target: 'wgsl', minify: true, names: 'mangled' }).code
  }
