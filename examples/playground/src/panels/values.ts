import h from 'crelt'
import type { Values } from '../preview/buffers.js'

const SVG = 'http://www.w3.org/2000/svg'

/** What a compute shader left in one buffer. */
export function valuesView({ name, shown, count }: Values): Element[] {
  const total = count.toLocaleString('en')
  const amount = count > shown.length ? `the first ${shown.length} of ${total} values` : count > 1 && `${total} values`
  const list = h('dl', ...shown.map(({ path, text }) => h('div', h('dt', path), h('dd', text))))
  list.style.setProperty('--widest', `${Math.max(...shown.map(({ path, text }) => path.length + text.length)) + 2}ch`)
  const isSeries = shown.length > 1 && shown.every(({ path, numbers }) => numbers.length === 1 && /^\[\d+]$/.test(path))
  return [
    h('h3', h('code', name), ' ', h('span', amount || '')),
    ...(isSeries ? [barChart(shown.map(({ numbers }) => (Number.isFinite(numbers[0]) ? numbers[0] : 0)))] : []),
    list,
  ]
}

function barChart(numbers: number[]): Element {
  const [least, most] = [Math.min(0, ...numbers), Math.max(0, ...numbers)]
  const range = most - least || 1
  const bars = document.createElementNS(SVG, 'path')
  bars.setAttribute(
    'd',
    numbers.map((number, i) => `M${i} ${most / range}v${-number / range}h.8V${most / range}z`).join(''),
  )
  const chart = document.createElementNS(SVG, 'svg')
  chart.setAttribute('viewBox', `0 0 ${numbers.length} 1`)
  chart.setAttribute('preserveAspectRatio', 'none')
  chart.ariaHidden = 'true'
  chart.append(bars)
  return chart
}
