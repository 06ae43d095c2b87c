// The cases of wesl-testsuite, which test linking alone and are often not well typed, and the specification's examples.
import { posix } from 'node:path'
import { link, ShaderError } from '../../built.js'
import { judged, thrownOutcome } from '../outcome.js'
import { readShared } from '../shared.js'
import { checkExample, exampleRows } from '../wesl-examples.js'

const readCases = (name) => JSON.parse(readShared(`conformance/wesl/${name}.json`))

const hostOf = (files) => ({
  resolve: (specifier, importer) => `./${posix.join(posix.dirname(importer), specifier)}`,
  read: (filename) => files[filename],
})

/** The declarations as lines of tokens, sorted. A number on a name is kept: the cases count as we do. */
function declarationsOf(text) {
  const tokens = text.replace(/\/\*[^]*?\*\/|\/\/.*/g, ' ').match(/\w+|\S/g) ?? []
  const declarations = ['']
  let depth = 0
  for (const [index, token] of tokens.entries()) {
    if (token === ',' && '})'.includes(tokens[index + 1])) continue
    declarations[declarations.length - 1] += `${token} `
    depth += Number(token === '{') - Number(token === '}')
    if (depth === 0 && '};'.includes(token)) declarations.push('')
  }
  return declarations.sort().join('\n')
}

async function checkLinked({ id, weslSrc, expectedWgsl }) {
  try {
    const { text } = await link('./main.wgsl', hostOf(weslSrc))
    return judged(id, declarationsOf(text) !== declarationsOf(expectedWgsl) && `gave:\n${text}`)
  } catch (thrown) {
    return thrownOutcome(id, thrown)
  }
}

async function checkSyntax({ id, src, fails = false }) {
  try {
    const { text } = await link('./main.wgsl', hostOf({ './main.wgsl': src }))
    return judged(id, (fails || text.includes('import')) && `gave:\n${text}`)
  } catch (thrown) {
    return fails && thrown instanceof ShaderError ? judged(id, undefined) : thrownOutcome(id, thrown)
  }
}

const suite = (name, file, check) => ({
  name,
  rows: () => readCases(file).map((row) => ({ ...row, id: row.name ?? row.src })),
  run: (rows) => Promise.all(rows.map(check)),
})

export const suites = [
  suite('wesl/imports', 'importCases', checkLinked),
  suite('wesl/conditions', 'conditionalTranslationCases', checkLinked),
  suite('wesl/import-syntax', 'importSyntaxCases', checkSyntax),
  { name: 'wesl/specification', rows: exampleRows, run: (rows) => Promise.all(rows.map(checkExample)) },
]
