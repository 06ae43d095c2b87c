import fc from 'fast-check'
import { analyze, compile, reflect, ShaderError } from '../src/index.js'
import { lowerVerified } from './lowering.js'

const PIECES = /\w+|\s+|[^]/gu
const ODD = [
  '\0',
  '\r',
  '\uFEFF',
  '\ud800',
  '𐰓',
  'é',
  '/*',
  '*/',
  '//',
  '0x',
  '1e',
  '.',
  '<',
  '>',
  '>>=',
  '@',
  '#',
  '_',
  '9'.repeat(40),
  'constructor',
  'toString',
]

function edit(source, donor, [how, where, from, length]) {
  const pieces = source.match(PIECES) ?? []
  const others = (how % 2 === 0 ? pieces : donor.match(PIECES)) ?? []
  const at = where % (pieces.length + 1)
  const taken = (count) => others.slice(from % (others.length + 1)).slice(0, count)
  const isWord = (piece) => /^\w/.test(piece ?? '')
  const alike = others.filter((piece) => isWord(piece) === isWord(pieces[at]) && piece.trim() !== '')
  const [removed, inserted] = [
    [length % 8, []],
    [0, taken(length % 30)],
    [length % 8, taken(length % 8)],
    [length % 2, [ODD[from % ODD.length]]],
    [pieces.length, []],
  ][(how >> 1) % 10] ?? [1, [alike[from % alike.length] ?? '']]
  return pieces.toSpliced(at, removed, ...inserted).join('')
}

function onlyDiagnostics(run) {
  try {
    return run()
  } catch (thrown) {
    if (!(thrown instanceof ShaderError) || thrown.diagnostics.some(({ line, column }) => !(line >= 1 && column >= 1)))
      throw thrown
  }
}

/** Cuts and splices the sources, and translates what stays valid. Throws, with the text, on anything but a diagnostic. */
export function fuzz(sources, runs, seed) {
  const counts = { valid: 0, invalid: 0 }
  const pick = fc.nat(sources.length - 1)
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 })
  for (const [first, second, steps] of fc.sample(fc.noBias(fc.tuple(pick, pick, edits)), { numRuns: runs, seed })) {
    const source = steps.reduce((text, step) => edit(text, sources[second], step), sources[first])
    try {
      const shader = onlyDiagnostics(() => analyze(source, { warnings: { 'unused-value': true } }))
      counts[shader ? 'valid' : 'invalid']++
      // The minified text must be valid too, so its errors are not caught.
      if (shader) analyze(compile(shader, { target: 'wgsl', minify: first % 2 === 0 || 'safe' }).code)
      for (const { name } of shader ? reflect(shader).entryPoints : []) {
        for (const target of ['msl', 'hlsl', 'glsl', 'spirv']) {
          const options = { target, entryPoint: name, sourceMap: true }
          if (onlyDiagnostics(() => compile(shader, options))) lowerVerified(shader, options)
        }
      }
    } catch (cause) {
      throw new Error(`${cause?.stack ?? cause?.message}\non ${JSON.stringify(source)}`, { cause })
    }
  }
  return counts
}
