// A shader in a URL's fragment, which a browser sends to no server.

const PREFIX = '#shader='

/** Of the text, in bytes. A small link can hold a text that is a thousand times as long. */
const MOST_BYTES = 500_000

/** Unlike 'deflate-raw' it has a checksum, so a changed link does not give another shader. */
const FORMAT = 'deflate'

/** Its message is for the visitor. */
export class LinkError extends Error {}

export async function fragmentFor(source: string): Promise<string> {
  const text = new Blob([source])
  if (text.size > MOST_BYTES) throw new LinkError('This shader is too large for a link, which holds up to 500 KB.')
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream(FORMAT))).arrayBuffer()
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''))
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

export const holdsShader = (fragment: string): boolean => fragment.startsWith(PREFIX)

export async function sourceIn(fragment: string): Promise<string> {
  let size = 0
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length
      if (size > MOST_BYTES) throw new RangeError()
      next.enqueue(chunk)
    },
  })
  try {
    const binary = atob(fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'))
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))])
    const unpacked = packed.stream().pipeThrough(new DecompressionStream(FORMAT)).pipeThrough(limit)
    return new TextDecoder('utf-8', { fatal: true }).decode(await new Response(unpacked).arrayBuffer())
  } catch {
    throw new LinkError(
      size > MOST_BYTES
        ? 'This link was not opened: its shader is larger than 500 KB.'
        : 'This link was not opened: it is broken, or was cut short. Ask for it again.',
    )
  }
}
