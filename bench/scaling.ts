// How time and memory grow with the input, from linking to MSL.
import { heapUse } from './heap-use.js'
import { medianOf, type Row, ratioOf } from './row.js'
import { stepFunction, times } from './synthetic.js'
import { loadPolyshade } from './translators/polyshade.js'
import { cpuTime, newText, type Turn, takeTurns } from './turns.js'

const ROUNDS = 5
const FACTOR = 10

type Project = Record<string, string>

const calls = (count: number): string => times(count, (i) => `  sum = step${i}(sum);`)

const mainOf = (above: string, body: string): string => `${above}
@group(0) @binding(0) var<storage, read_write> data: array<f32>;
@compute @workgroup_size(1) fn main() {
  var sum = data[0];
${body}
  data[0] = sum;
}`

const STATEMENTS = [
  (i: number) => `  let value${i} = data[${i}] * sum + ${i}.5;`,
  (i: number) => `  if (value${i - 1} > sum) { sum += value${i - 1}; }`,
  (i: number) => `  data[${i}] = max(sum, value${i - 2});`,
]

const filesOf = (count: number, directive: (i: number) => string): Project => ({
  ...Object.fromEntries(Array.from({ length: count }, (_, i) => [`/part${i}.wgsl`, stepFunction(i)])),
  '/main.wgsl': mainOf(times(count, directive), calls(count)),
})

const statements = (count: number): Project => ({
  '/main.wgsl': mainOf(
    '',
    times(count, (i) => STATEMENTS[i % STATEMENTS.length](i)),
  ),
})

function locals(count: number): Project {
  const declarations = times(count, (i) => `  ${i % 2 ? 'let' : 'var'} v${i} = ${i ? `v${i - 1}` : 'sum'} + ${i}.5;`)
  return { '/main.wgsl': mainOf('', `${declarations}\n  sum = v${count - 1};`) }
}

/** With the most that ten times the input may cost. */
const SHAPES: [name: string, count: number, projectOf: (count: number) => Project, most: number][] = [
  ['statements', 10_000, statements, 15],
  ['locals', 2000, locals, 20],
  ['locals', 10_000, locals, 15],
  ['functions', 2000, (count) => ({ '/main.wgsl': mainOf(times(count, stepFunction), calls(count)) }), 15],
  ['included files', 2000, (count) => filesOf(count, (i) => `#include "./part${i}.wgsl"`), 15],
  ['imported files', 2000, (count) => filesOf(count, (i) => `import super::part${i}::step${i};`), 15],
]

export async function measure(): Promise<Row[]> {
  const { compile, link } = await loadPolyshade()

  /** The small project is built ten times over, so that both sides do as much between readings. */
  function turnOf(project: Project, repeats: number, meter: (work: () => unknown) => Promise<number>): Turn {
    const resolve = (specifier: string): string | undefined => {
      const filename = specifier.slice(specifier.lastIndexOf('/'))
      return filename in project ? filename : undefined
    }
    return async () => {
      const mains = Array.from({ length: repeats }, () => newText(project['/main.wgsl']))
      const total = await meter(async () => {
        for (const main of mains) {
          const read = (filename: string): string => (filename === '/main.wgsl' ? main : project[filename])
          compile(await link('/main.wgsl', { resolve, read }), { target: 'msl' })
        }
      })
      return total / repeats
    }
  }

  const meters = [
    { what: 'time', unit: 'ms', rounds: ROUNDS, meter: cpuTime },
    {
      what: 'memory',
      unit: 'MB',
      rounds: 1,
      meter: async (work: () => unknown) => (await heapUse(work)).allocated / 1e6,
    },
  ]
  const rows: Row[] = []
  for (const [name, count, projectOf, most] of SHAPES) {
    const projects = [projectOf(count * FACTOR), projectOf(count)]
    for (const { what, unit, rounds, meter } of meters) {
      const sides = [turnOf(projects[0], 1, meter), turnOf(projects[1], FACTOR, meter)]
      if (what === 'time') await takeTurns(1, sides)
      const [large, small] = await takeTurns(rounds, sides)
      rows.push({
        measure: `${(count * FACTOR).toLocaleString('en')} ${name}`,
        beside: count.toLocaleString('en'),
        figure: ratioOf(large, small),
        unit: `x the ${what}`,
        target: { atMost: most },
        detail: `${medianOf(large).toFixed(0)} and ${medianOf(small).toFixed(1)} ${unit}`,
      })
    }
  }
  return rows
}
