import h from 'crelt'
import { type Build, type Size, TARGET_LABELS, TARGETS } from '../compiler/report.js'
import { type Cell, table } from './tables.js'

export const sizeText = ({ raw, gzipped }: Size): string =>
  `${raw.toLocaleString('en')} B · ${gzipped.toLocaleString('en')} B gzipped`

export function sizesView({ sourceSize, targets, entryPoint }: Build): HTMLElement[] {
  const largest = Math.max(1, sourceSize.raw, ...TARGETS.map((target) => targets[target].size?.raw ?? 0))
  const bar = (kind: string, bytes: number): HTMLElement => {
    const element = h('span', { class: kind })
    element.style.width = `${(100 * bytes) / largest}%`
    return element
  }
  const row = (label: string, size: Size | undefined): Cell[] =>
    size
      ? [label, size.raw, size.gzipped, h('div', { class: 'bars' }, bar('raw', size.raw), bar('gzipped', size.gzipped))]
      : [label, undefined, undefined, 'refused']
  const entry = entryPoint ? `, ${entryPoint}()` : ''
  const labels = { ...TARGET_LABELS, wgsl: 'WGSL, minified', glsl: `GLSL${entry}`, webgl2: `WebGL2${entry}` }
  return table(
    'Bytes, with the settings of each tab',
    ['Output', 'Raw', 'Gzipped', 'To scale'],
    [row('Source', sourceSize), ...TARGETS.map((target) => row(labels[target], targets[target].size))],
  )
}
