import { fail } from './fail.js'
import { type Context, Gl } from './gl.js'
import { beginLifetime } from './lifetime.js'
import { Row, rowsOf, transfer } from './words.js'

/** Bytes on the GPU, for a `var<storage>`. Sizes and offsets are in bytes, and multiples of 4. */
export interface StorageBuffer {
  readonly size: number
  /** The latest contents, for vertices. It is always the same object, and may be longer than `size`. */
  readonly buffer: WebGLBuffer
  write(bytes: BufferSource, byteOffset?: number): void
  /** The contents as of the call. */
  read(): Promise<ArrayBuffer>
  dispose(): void
}

export interface StorageState {
  readonly size: number
  readonly width: number
  readonly height: number
  texture: WebGLTexture
  /** What kernels draw into, made when one first does. The first becomes the texture after a dispatch. */
  readonly spares: WebGLTexture[]
  /** `buffer` holds what the texture does. */
  isPacked: boolean
}

/** A storage as programs and kernels see it. */
export interface Stored {
  stateIn(gl: Context): StorageState
}

/** It is zeroed, and left bound. An integer texture reads as zero under the default filters. */
export function createTexture(gl: Context, format: GLenum, width: number, height: number): WebGLTexture {
  const texture = gl.createTexture()
  gl.bindTexture(Gl.TEXTURE_2D, texture)
  gl.texStorage2D(Gl.TEXTURE_2D, 1, format, width, height)
  for (const filter of [Gl.TEXTURE_MIN_FILTER, Gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(Gl.TEXTURE_2D, filter, Gl.NEAREST)
  return texture
}

/** Puts back the bindings that a transfer uses. */
function keepingBindings<Result>(gl: Context, run: () => Result): Result {
  const [texture, framebuffer, buffer] = [
    Gl.TEXTURE_BINDING_2D,
    Gl.READ_FRAMEBUFFER_BINDING,
    Gl.PIXEL_PACK_BUFFER_BINDING,
  ].map((name) => gl.getParameter(name))
  const result = run()
  gl.bindTexture(Gl.TEXTURE_2D, texture)
  gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, framebuffer)
  gl.bindBuffer(Gl.PIXEL_PACK_BUFFER, buffer)
  return result
}

function requireWords(subject: string, bytes: number, least: number): void {
  if (!(bytes >= least && bytes % 4 === 0))
    fail(`${subject} must be a multiple of 4 bytes${least ? ', and not 0' : ''}, but is ${bytes}`)
}

const lengthOf = (bytes: BufferSource): number => bytes?.byteLength ?? fail('a storage takes bytes; pack them first')

/** Makes a storage that holds these bytes, or this many zeros. */
export function createStorage(gl: WebGL2RenderingContext, contents: BufferSource | number): StorageBuffer {
  const lifetime = beginLifetime(gl, 'the storage')
  const size = typeof contents === 'number' ? contents : lengthOf(contents)
  requireWords("a storage's size", size, 4)
  const width = Row.Texels
  const height = rowsOf(gl, size)
  const texture = keepingBindings(gl, () => createTexture(gl, Gl.RGBA32UI, width, height))
  const state: StorageState = { size, width, height, texture, spares: [], isPacked: false }
  const framebuffer = gl.createFramebuffer()
  let vertices: WebGLBuffer | undefined

  /** Leaves it bound for packing. */
  function createRows(count: number, usage: GLenum): WebGLBuffer {
    const buffer = gl.createBuffer()
    gl.bindBuffer(Gl.PIXEL_PACK_BUFFER, buffer)
    gl.bufferData(Gl.PIXEL_PACK_BUFFER, count * Row.Bytes, usage)
    return buffer
  }

  function pack(first: number, count: number): void {
    gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, framebuffer)
    gl.framebufferTexture2D(Gl.READ_FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, Gl.TEXTURE_2D, state.texture, 0)
    transfer(gl, null, () => gl.readPixels(0, first, width, count, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, 0))
  }

  function write(bytes: BufferSource, byteOffset = 0): void {
    lifetime.require()
    const length = lengthOf(bytes)
    requireWords("a write's offset", byteOffset, 0)
    requireWords("a write's length", length, 0)
    if (byteOffset + length > size) fail(`a write of ${length} bytes at ${byteOffset} ends past the storage's ${size}`)
    if (length === 0) return
    const first = Math.floor(byteOffset / Row.Bytes)
    const count = Math.ceil((byteOffset + length) / Row.Bytes) - first
    // A texture takes whole texels, so the rows are patched in a buffer.
    keepingBindings(gl, () => {
      const rows = createRows(count, Gl.STREAM_COPY)
      if (length < size) pack(first, count)
      gl.bufferSubData(Gl.PIXEL_PACK_BUFFER, byteOffset - first * Row.Bytes, bytes)
      gl.bindTexture(Gl.TEXTURE_2D, state.texture)
      transfer(gl, rows, () =>
        gl.texSubImage2D(Gl.TEXTURE_2D, 0, 0, first, width, count, Gl.RGBA_INTEGER, Gl.UNSIGNED_INT, 0),
      )
      gl.deleteBuffer(rows)
    })
    state.isPacked = false
  }

  async function read(): Promise<ArrayBuffer> {
    lifetime.require()
    const rows = keepingBindings(gl, () => {
      const buffer = createRows(height, Gl.STREAM_READ)
      pack(0, height)
      return buffer
    })
    const fence = gl.fenceSync(Gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
    gl.flush()
    // A fence signals only between tasks.
    while (fence && gl.clientWaitSync(fence, 0, 0) === Gl.TIMEOUT_EXPIRED) await new Promise((wake) => setTimeout(wake))
    lifetime.requireContext()
    const bytes = new Uint8Array(size)
    keepingBindings(gl, () => {
      gl.bindBuffer(Gl.PIXEL_PACK_BUFFER, rows)
      gl.getBufferSubData(Gl.PIXEL_PACK_BUFFER, 0, bytes)
    })
    gl.deleteSync(fence)
    gl.deleteBuffer(rows)
    lifetime.requireContext()
    return bytes.buffer
  }

  if (typeof contents !== 'number') write(contents)
  const storage: StorageBuffer & Stored = {
    size,
    write,
    read,
    get buffer() {
      lifetime.require()
      return keepingBindings(gl, () => {
        vertices ??= createRows(height, Gl.DYNAMIC_COPY)
        gl.bindBuffer(Gl.PIXEL_PACK_BUFFER, vertices)
        if (!state.isPacked) pack(0, height)
        state.isPacked = true
        return vertices
      })
    },
    dispose() {
      if (!lifetime.end()) return
      for (const each of [state.texture, ...state.spares]) gl.deleteTexture(each)
      gl.deleteFramebuffer(framebuffer)
      gl.deleteBuffer(vertices ?? null)
    },
    stateIn(context) {
      lifetime.require()
      return context === gl ? state : fail('the storage belongs to another context')
    },
  }
  return storage
}
