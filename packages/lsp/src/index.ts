import { PassThrough } from 'node:stream'
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node'
import { listen } from './server.js'

/** In milliseconds: how long the messages that came before the end of the input have to be answered. */
const GRACE = 1000

/** Speaks LSP on standard input and output, until the client ends the process. */
export function serve(version: string): Promise<never> {
  const { stdin, stdout } = process
  // The library would close the connection with its input, and then throw at each answer that is still to come.
  const input = stdin.pipe(new PassThrough(), { end: false })
  const session = listen(createConnection(new StreamMessageReader(input), new StreamMessageWriter(stdout)), version)
  const exit = (): never => process.exit(session.state === 'running' ? 1 : 0)
  stdin.once('end', () => setTimeout(exit, GRACE))
  // The editor is gone, and there is no one left to tell.
  stdout.once('error', exit)
  return new Promise(() => {})
}
