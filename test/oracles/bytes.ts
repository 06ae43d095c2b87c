export type Bytes = string | ArrayBufferView

export const toBytes = (value: Bytes): Buffer =>
  typeof value === 'string' ? Buffer.from(value) : Buffer.from(value.buffer, value.byteOffset, value.byteLength)

export const toText = (bytes: Bytes): string => toBytes(bytes).toString().replace(/\0+$/, '').trim()

export const toWords = (bytes: Bytes): Uint32Array => new Uint32Array(new Uint8Array(toBytes(bytes)).buffer)
