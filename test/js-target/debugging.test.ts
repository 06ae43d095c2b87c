// What `polyshade build --target js` writes, under Node's own inspector and stack traces.
import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { installedProject } from '../types/project.js'

const SHADER = `struct Params { scale: f32 }
@group(0) @binding(0) var<uniform> params: Params;
fn total(count: u32) -> f32 {
  var sum = 0.0;
  for (var i = 0u; i < count; i++) {
    let square = f32(i * i);
    sum += square;
  }
  return sum;
}
fn entry(i: u32) -> f32 {
  return array(1.0, 2.0)[i];
}
fn scaled(i: u32) -> f32 {
  let value = entry(i);
  return value * params.scale;
}
`

const TRACE_MAPPING = pathToFileURL(createRequire(import.meta.url).resolve('@jridgewell/trace-mapping'))

/** As a debugger does it: it finds the map through the script, and the place through the map. */
const DEBUGGER = `import { readFileSync } from 'node:fs'
import { Session } from 'node:inspector'
import mapping from '${TRACE_MAPPING}'
import { total } from './out/sim.js'

const { allGeneratedPositionsFor, LEAST_UPPER_BOUND, originalPositionFor, TraceMap } = mapping
const session = new Session()
session.connect()
function post(method, parameters) {
  let answer
  session.post(method, parameters, (error, result) => { if (error) throw error; answer = result })
  return answer
}
let script
session.on('Debugger.scriptParsed', ({ params }) => { if (params.url.endsWith('/out/sim.js')) script = params })
post('Debugger.enable')
const mapUrl = new URL(script.sourceMapURL, script.url)
const map = new TraceMap(readFileSync(mapUrl, 'utf8'), mapUrl.href)
const source = new URL('src/sim.wgsl', import.meta.url).href
const [{ line, column }] = allGeneratedPositionsFor(map, { source, line: 7, column: 0, bias: LEAST_UPPER_BOUND })
post('Debugger.setBreakpoint', { location: { scriptId: script.scriptId, lineNumber: line - 1, columnNumber: column } })

const stops = []
session.on('Debugger.paused', ({ params: { callFrames: [{ callFrameId, functionName, location }] } }) => {
  const read = (expression) => post('Debugger.evaluateOnCallFrame', { callFrameId, expression }).result.value
  const place = originalPositionFor(map, { line: location.lineNumber + 1, column: location.columnNumber })
  stops.push([functionName, place.line, ...['i', 'square', 'sum'].map(read)])
  post('Debugger.resume')
})
console.log(JSON.stringify({ result: total(3), stops }))`

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' })

test('a breakpoint on a WGSL line stops there, with the locals by their names', () => {
  const { root, polyshade } = installedProject({ 'src/sim.wgsl': SHADER, 'debug.js': DEBUGGER })
  expect(polyshade('build', 'src', '--target', 'js', '--source-map', '--out-dir', 'out').status).toBe(0)
  expect(JSON.parse(node(root, 'debug.js'))).toEqual({
    result: 5,
    stops: [
      ['total', 7, 0, 0, 0],
      ['total', 7, 1, 1, 0],
      ['total', 7, 2, 4, 1],
    ],
  })
})

test.each([
  ['sim.js', `import instantiate, { Params } from './sim.js'`, 'use.js'],
  ['sim.cjs', `const { default: instantiate, Params } = require('./sim.cjs')`, 'use.cjs'],
])('%s has the packers, and a stack trace names WGSL lines', (output, head, user) => {
  const { root, polyshade } = installedProject({
    'src/sim.wgsl': SHADER,
    [user]: `${head}
      const { scaled } = instantiate({ bindings: { params: Params.pack({ scale: 3 }) } }).functions
      console.log(scaled(1))
      try { scaled(2) } catch (error) { console.log(error.stack) }`,
  })
  expect(polyshade('build', 'src/sim.wgsl', '--target', 'js', '--strict', '--source-map', '-o', output).status).toBe(0)
  const [result, message, ...frames] = node(root, '--enable-source-maps', user).split('\n')
  expect([result, message]).toEqual(['6', expect.stringContaining('sim.wgsl:12: ')])
  const shader = join(root, 'src/sim.wgsl')
  expect(frames.join('\n')).toMatch(new RegExp(`at entry \\(${shader}:12:\\d+\\)\n +at scaled \\(${shader}:15:\\d+\\)`))
})
