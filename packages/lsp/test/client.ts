import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

const BIN = fileURLToPath(new URL('../../../bin/polyshade.js', import.meta.url))

/** A client of the built server. It frames its own messages, so that any other byte on standard output is a failure. */
export function startClient(root, bin = BIN, stderr = 'inherit') {
  const child = spawn(process.execPath, [bin, 'lsp', '--stdio'], { cwd: root, stdio: ['pipe', 'pipe', stderr] })
  const exited = once(child, 'close').then(([code]) => code)
  /** What the server has sent, and no one has taken yet. */
  const inbox = []
  let wake = () => {}
  let buffer = Buffer.alloc(0)
  let lastId = 0

  const send = (message) => {
    const body = Buffer.from(JSON.stringify({ jsonrpc: '2.0', ...message }))
    child.stdin.write(Buffer.concat([Buffer.from(`Content-Length: ${body.length}\r\n\r\n`), body]))
  }
  child.stdout.on('data', (chunk) => {
    buffer = Buffer.concat([buffer, chunk])
    for (let end = buffer.indexOf('\r\n\r\n'); end >= 0; end = buffer.indexOf('\r\n\r\n')) {
      const [, length] = /^Content-Length: (\d+)$/.exec(buffer.subarray(0, end).toString())
      if (buffer.length < end + 4 + Number(length)) break
      const message = JSON.parse(buffer.subarray(end + 4, end + 4 + Number(length)).toString())
      buffer = buffer.subarray(end + 4 + Number(length))
      if (message.method && 'id' in message) send({ id: message.id, result: null })
      inbox.push(message)
    }
    wake()
  })
  void exited.then(() => wake())

  /** Takes the first message that matches, once there is one. */
  async function take(matches) {
    for (;;) {
      const index = inbox.findIndex(matches)
      if (index >= 0) return inbox.splice(index, 1)[0]
      if (child.exitCode !== null) throw new Error('the server has exited')
      await new Promise((resolve) => (wake = resolve))
    }
  }

  const uriOf = (name) => (/^\w+:/.test(name) ? name : pathToFileURL(join(root, name)).href)
  const notify = (method, params?) => send({ method, params })
  async function request(method, params?) {
    const id = ++lastId
    send({ id, method, params })
    const { result, error } = await take((message) => message.id === id && !message.method)
    if (error) throw Object.assign(new Error(error.message), error)
    return result
  }

  return {
    child,
    exited,
    inbox,
    uriOf,
    notify,
    request,
    received: async (method) => (await take((message) => message.method === method)).params,
    async initialize(capabilities = {}, params: object = { rootUri: uriOf('') }) {
      const result = await request('initialize', { processId: null, rootUri: null, capabilities, ...params })
      notify('initialized', {})
      return result.capabilities
    },
    open: (name, text) =>
      notify('textDocument/didOpen', { textDocument: { uri: uriOf(name), languageId: 'wgsl', version: 1, text } }),
    change: (name, version, ...contentChanges) =>
      notify('textDocument/didChange', { textDocument: { uri: uriOf(name), version }, contentChanges }),
    /** A request about a document, at a line and a character. */
    ask: (method, name, line = 0, character = 0, more = {}) =>
      request(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, position: { line, character }, ...more }),
    /** Waits until a file's diagnostics have exactly these codes. */
    async published(name, codes) {
      const isWanted = ({ method, params }) =>
        method === 'textDocument/publishDiagnostics' &&
        params.uri === uriOf(name) &&
        params.diagnostics.map(({ code }) => code).join() === codes.join()
      return (await take(isWanted)).params
    },
  }
}

export const rangeOf = (line, from, to = from) => ({ start: { line, character: from }, end: { line, character: to } })
