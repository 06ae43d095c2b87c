// Runs a case on the JavaScript target.
import { compile } from '../../built.js'
import { toBytes } from '../../oracles/bytes.js'
import type { Answer } from '../../oracles/job.js'
import { importCode } from '../targets/js.js'
import { type Case, TARGET_SIZE } from './case.js'

/** `draw` is no rasterizer: it covers one float target, once for each pixel. */
const fitsJs = ({ id, passes, textures }: Case): boolean =>
  !id.includes('clipped') &&
  passes.every(
    ({ entries, colors }) =>
      entries.length === 1 || (entries[0] === 'cover' && textures[colors?.[0]]?.format === 'rgba32float'),
  )

/** WGSL clamps the layer `u32(-1)` to the last one, as we do. Dawn takes it for -1, so here no layer is that large. */
export const casesForJs = (cases: Case[]): Case[] =>
  cases.filter(fitsJs).map((test) => ({ ...test, source: test.source.replace('u32(i32(a.layer))', 'u32(a.layer)') }))

const copied = (table = {}, bytesOf = (value) => value) =>
  Object.entries(table).map(([name, value]) => [name, Uint8Array.from(toBytes(bytesOf(value)))] as const)

export const onJs =
  (js = {}) =>
  async (test: Case): Promise<Answer> => {
    const buffers = Object.fromEntries(copied(test.buffers))
    const texels = Object.fromEntries(copied(test.textures, ({ bytes }) => bytes))
    const textures = Object.entries(test.textures ?? {}).map(([name, { format, size, levels }]) => {
      const [width, height, depthOrArrayLayers] = size
      return [name, { width, height, depthOrArrayLayers, mipLevelCount: levels, format, data: texels[name] }]
    })
    const { default: instantiate } = await importCode(compile(test.source, { target: 'js', js }).code)
    const shader = instantiate({ bindings: { ...buffers, ...Object.fromEntries(textures), ...test.samplers } })
    for (const { entries, counts, colors } of test.passes) {
      if (entries.length === 1) shader.dispatch(entries[0], ...counts)
      else {
        const [vertex, fragment] = entries
        const pixels = shader.draw(fragment, { width: TARGET_SIZE, height: TARGET_SIZE, vertex })
        texels[colors[0]].set(toBytes(pixels))
      }
    }
    return { ok: true, buffers: [...Object.values(buffers), ...Object.values(texels)] }
  }
