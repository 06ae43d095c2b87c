// WebGPU's texel formats, in Vulkan's and OpenGL's numbers.
const [RED, RG, RGBA, DEPTH] = [0x1903, 0x8227, 0x1908, 0x1902]
const [RED_INTEGER, RG_INTEGER, RGBA_INTEGER] = [0x8d94, 0x8228, 0x8d99]
const [BYTE, UBYTE, SHORT, USHORT, INT, UINT, FLOAT, HALF] = [
  0x1400, 0x1401, 0x1402, 0x1403, 0x1404, 0x1405, 0x1406, 0x140b,
]

const format = (size: number, vulkan: number, ...gl: [internal: number, format: number, type: number]) => ({
  size,
  vulkan,
  gl,
})

export const FORMATS = {
  rgba8unorm: format(4, 37, 0x8058, RGBA, UBYTE),
  rgba8snorm: format(4, 38, 0x8f97, RGBA, BYTE),
  rgba8uint: format(4, 41, 0x8d7c, RGBA_INTEGER, UBYTE),
  rgba8sint: format(4, 42, 0x8d8e, RGBA_INTEGER, BYTE),
  // GL has no such image format, so the bytes go into an RGBA8 texture as they are.
  bgra8unorm: format(4, 44, 0x8058, RGBA, UBYTE),
  rgba16uint: format(8, 95, 0x8d76, RGBA_INTEGER, USHORT),
  rgba16sint: format(8, 96, 0x8d88, RGBA_INTEGER, SHORT),
  rgba16float: format(8, 97, 0x881a, RGBA, HALF),
  r32uint: format(4, 98, 0x8236, RED_INTEGER, UINT),
  r32sint: format(4, 99, 0x8235, RED_INTEGER, INT),
  r32float: format(4, 100, 0x822e, RED, FLOAT),
  rg32uint: format(8, 101, 0x823c, RG_INTEGER, UINT),
  rg32sint: format(8, 102, 0x823b, RG_INTEGER, INT),
  rg32float: format(8, 103, 0x8230, RG, FLOAT),
  rgba32uint: format(16, 107, 0x8d70, RGBA_INTEGER, UINT),
  rgba32sint: format(16, 108, 0x8d82, RGBA_INTEGER, INT),
  rgba32float: format(16, 109, 0x8814, RGBA, FLOAT),
  depth16unorm: format(2, 124, 0x81a5, DEPTH, USHORT),
  depth32float: format(4, 126, 0x8cac, DEPTH, FLOAT),
}

export type Format = keyof typeof FORMATS
