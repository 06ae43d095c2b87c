// The language server: the time from a keystroke to a hover, how many shaders an edit checks, and its heap over many edits.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { diagnostics, type Host, Workspace } from '@polyshade/language'
import { createMessageConnection, type Hover, type Position } from 'vscode-languageserver/node'
import { shaderAt } from './edited-shader.js'
import { medianOf, type Row, ratioOf } from './row.js'
import type { Sample } from './shaders.js'
import { loadPolyshade } from './translators/polyshade.js'
import { newText, takeTurns } from './turns.js'

const WARM_UP = 40
const ROUNDS = 61
const EDITS = 1_000
const SHADERS = 1_000
const LIBRARIES = 100

interface Server {
  /** Replaces the text, or inserts at a position. */
  edit(text: string, at?: Position): Promise<void>
  ask<Result>(method: string, position?: Position): Promise<Result>
  megabytes(): Promise<number>
}

/** The built command, with one document open. */
async function withServer<Result>(text: string, use: (server: Server) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'polyshade-'))
  const child = fork(fileURLToPath(new URL('../bin/polyshade.js', import.meta.url)), ['lsp', '--stdio'], {
    execArgv: [...process.execArgv, `--import=${new URL('processes/report-heap.ts', import.meta.url)}`],
    silent: true,
  })
  if (!child.stdout || !child.stdin) throw new Error('the server has no pipes')
  const connection = createMessageConnection(child.stdout, child.stdin)
  const { href: uri } = pathToFileURL(join(folder, 'shader.wgsl'))
  let version = 0
  try {
    connection.listen()
    const capabilities = { textDocument: { diagnostic: {} } }
    await connection.sendRequest('initialize', { processId: null, rootUri: pathToFileURL(folder).href, capabilities })
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'wgsl', version, text },
    })
    return await use({
      edit: (text, at) =>
        connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version: ++version },
          contentChanges: [{ text, range: at && { start: at, end: at } }],
        }),
      ask: (method, position) => connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, position }),
      async megabytes() {
        child.send('')
        return (await once(child, 'message'))[0]
      },
    })
  } finally {
    connection.dispose()
    child.kill()
    rmSync(folder, { recursive: true })
  }
}

async function wallTime(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Each keystroke is a blank before the shader's last local, and the hover is on that local, which has moved by one. */
async function hoverRow({ text }: Sample): Promise<Row> {
  const { validate } = await loadPolyshade()
  const lines = text.split('\n')
  const line = lines.findLastIndex((each) => /^\s+(?:let|var) /.test(each))
  let character = lines[line].search(/(?<=(?:let|var) )/)
  const [hovers, validations] = await withServer(text, async (server) => {
    const hover = (): Promise<number> =>
      wallTime(async () => {
        await server.edit(' ', { line, character: 0 })
        const found = await server.ask<Hover | null>('hover', { line, character: ++character })
        if (found?.range?.start.character !== character) throw new Error('the hover missed the edit')
      })
    const check = (fresh = newText(text)): Promise<number> => wallTime(() => validate(fresh))
    await takeTurns(WARM_UP, [hover, check])
    return takeTurns(ROUNDS, [hover, check])
  })
  return {
    measure: `From a keystroke to a hover over LSP, in ${Math.round(text.length / 1000)} KB`,
    beside: 'one `validate`',
    figure: ratioOf(hovers, validations),
    unit: 'x the time',
    target: { atMost: 3 },
    detail: `${medianOf(hovers).toFixed(1)} ms and ${medianOf(validations).toFixed(1)} ms`,
  }
}

/** All the shaders are open, and each includes one library. */
async function affectedRow(): Promise<Row> {
  const files = new Map<string, string>()
  for (let i = 0; i < LIBRARIES; i++) files.set(`/lib${i}.wgsl`, 'const GAIN = 1.0;')
  for (let i = 0; i < SHADERS; i++)
    files.set(
      `/${i}.wgsl`,
      `#include "./lib${i % LIBRARIES}.wgsl"\n@fragment fn main() -> @location(0) vec4f { return vec4f(GAIN); }`,
    )
  const host: Host = { resolve: (specifier) => posix.join('/', specifier), read: (name) => files.get(name) }
  const workspace = new Workspace()
  const pass = (): Promise<number> =>
    wallTime(async () => {
      const snapshot = workspace.snapshot(files, host)
      for (const filename of files.keys()) await diagnostics(snapshot, filename)
    })
  const first = await pass()
  files.set('/lib0.wgsl', 'const GAIN = 2.0;')
  const memos = [workspace.verdicts, workspace.programs]
  for (const memo of memos) memo.misses = 0
  const second = await pass()
  const affected = 1 + SHADERS / LIBRARIES
  return {
    measure: `Files checked after an edit that affects ${affected} of 1,100 open ones`,
    figure: Math.max(...memos.map(({ misses }) => misses)),
    unit: 'files',
    target: { atMost: affected },
    detail: `${second.toFixed(0)} ms, and ${first.toFixed(0)} ms to check them all`,
  }
}

/** Every tenth edit is broken, and names a file that no other does. */
async function heapRow(): Promise<Row> {
  const [before, after] = await withServer('', async (server) => {
    const edit = async (from: number, count: number): Promise<number> => {
      for (let i = from; i < from + count; i++) {
        await server.edit((i % 10 === 0 ? `#include "missing${i}.wgsl"\n` : '') + shaderAt(i))
        for (const method of ['diagnostic', 'hover', 'completion', 'semanticTokens/full'])
          await server.ask(method, { line: 20, character: 4 })
      }
      return server.megabytes()
    }
    return [await edit(1, 200), await edit(201, EDITS)]
  })
  return {
    measure: "Growth of the language server's heap over 1,000 edits of 10 KB",
    figure: after - before,
    unit: 'MB',
    target: { atMost: 1 },
    detail: `from ${before.toFixed(1)} to ${after.toFixed(1)} MB, without compiled code`,
  }
}

export async function measure(samples: readonly Sample[]): Promise<Row[]> {
  const largest = samples.reduce((a, b) => (b.text.length > a.text.length ? b : a))
  return [await hoverRow(largest), await affectedRow(), await heapRow()]
}
