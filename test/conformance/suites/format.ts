// The formatter and the fixes of lint, on other people's shaders.
import { check } from '../../../packages/compiler/src/check/check.js'
import { lint } from '../../../packages/compiler/src/lint/index.js'
import { parse } from '../../../packages/compiler/src/syntax/parse.js'
import { faultOfFormat } from '../../../packages/compiler/test/formatting.js'
import { compile, format, reflect, ShaderError, validate } from '../../built.js'
import { judgeEach, thrownOutcome } from '../outcome.js'
import { readPack, readShared, realShaders } from '../shared.js'

const NARROW = { indent: 'tab', width: 30 }
const FIXES_PER_SHADER = 4

const errorIn = (source) => validate(source).find(({ severity }) => severity === 'error')?.message
const faultInStyles = (source) => faultOfFormat(format, source) ?? faultOfFormat(format, source, NARROW)
const faultOfShader = ({ source }) => faultInStyles(source) ?? errorIn(format(source))

function faultOfRealShader(row) {
  const minified = (source) => compile(source, { target: 'wgsl', minify: true }).code
  return faultOfShader(row) ?? (minified(format(row.source)) !== minified(row.source) && 'it minifies otherwise')
}

function weslRows() {
  const casesOf = (name) => JSON.parse(readShared(`conformance/wesl/${name}.json`))
  const files = [...casesOf('importCases'), ...casesOf('conditionalTranslationCases')].flatMap(({ name, weslSrc }) =>
    Object.entries(weslSrc).map(([file, source]) => ({ id: `${name} ${file}`, source })),
  )
  return [...files, ...casesOf('importSyntaxCases').map(({ src, fails }) => ({ id: src, source: src, fails }))]
}

function faultOfWesl({ source, fails }) {
  if (!fails) return faultInStyles(source)
  try {
    return `gave:\n${format(source)}`
  } catch (thrown) {
    if (thrown instanceof ShaderError) return undefined
    throw thrown
  }
}

/** A fix must leave the shader valid, and its bind group layouts as they were. */
function faultOfFixes({ source }) {
  const unit = parse(source)
  const fixes = lint({ source, unit, checked: check(unit) }).flatMap(({ fix }) => fix ?? [])
  const layoutsOf = (text) => JSON.stringify(reflect(text).bindGroupLayouts)
  for (const { title, edits } of fixes.slice(0, FIXES_PER_SHADER)) {
    const fixed = edits.reduceRight(
      (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
      source,
    )
    const fault = errorIn(fixed) ?? (layoutsOf(fixed) !== layoutsOf(source) && 'the layouts differ')
    if (fault) return `${title}: ${fault}`
  }
  return undefined
}

const suite = (name, rows, faultOf, slow = false) => ({
  name,
  slow,
  rows,
  run: (chosen) => judgeEach(chosen, faultOf, thrownOutcome),
})

export const suites = [
  suite('format/corpus', () => readPack('corpus'), faultOfShader, true),
  suite('format/real-shaders', realShaders, faultOfRealShader),
  suite('format/wesl', weslRows, faultOfWesl),
  suite('format/lint-fixes', () => [...realShaders(), ...readPack('corpus')], faultOfFixes, true),
]
