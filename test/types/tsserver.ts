// The real tsserver of TypeScript 5, asked as an editor asks it.
import { fork } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'

const SERVER = createRequire(import.meta.url).resolve('typescript-5/lib/tsserver.js')

export function startTsserver() {
  const child = fork(SERVER, ['--useNodeIpc', '--disableAutomaticTypingAcquisition'], { execArgv: [] })
  const waiting = []
  child.on('message', (message) => message.type === 'response' && waiting[message.request_seq](message))
  const send = (command, args) =>
    new Promise((resolve) => child.send({ type: 'request', seq: waiting.push(resolve) - 1, command, arguments: args }))
  return { open: (root, name) => open(send, root, name), stop: () => void child.kill() }
}

/** In the file's text, a comment with a label in it names the place just after it. */
function open(send, root, name) {
  const file = join(root, name)
  const text = readFileSync(file, 'utf8')
  send('open', { file })
  async function ask(command, label) {
    const lines = text.slice(0, text.indexOf(`/*${label}*/`) + label.length + 4).split('\n')
    const { success, message, body } = await send(command, {
      file,
      line: lines.length,
      offset: lines.at(-1).length + 1,
    })
    if (!success) throw new Error(message)
    return body
  }

  /** Such as `src/sky.wgsl:3 Scene`, with the word that stands at the place. */
  function describe({ file, start }) {
    const line = readFileSync(file, 'utf8').replace('\uFEFF', '').split('\n')[start.line - 1]
    return `${relative(root, file)}:${start.line} ${/^[$\p{ID_Continue}]*/u.exec(line.slice(start.offset - 1))}`
  }

  return {
    ask,
    /** Those outside the package's own types. */
    async definitionsOf(label) {
      const { definitions } = await ask('definitionAndBoundSpan', label)
      return [...new Set(definitions.filter((each) => each.file.startsWith(root)).map(describe))]
    },
  }
}
