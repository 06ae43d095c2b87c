import { validate } from '../../built.js'
import { judged } from '../outcome.js'
import { readPack } from '../shared.js'

const errorIn = (diagnostics) => diagnostics.find(({ severity }) => severity === 'error')?.message

function fault({ source, expect, overrides }) {
  const diagnostics = validate(source)
  if (expect === 'invalid') return !errorIn(diagnostics) && 'accepted'
  if (errorIn(diagnostics)) return errorIn(diagnostics)
  if (expect === 'warning') return !diagnostics.some(({ severity }) => severity === 'warning') && 'no warning'
  if (expect === 'valid') return false
  const late = errorIn(validate(source, { pipeline: true, entryPoint: 'main', overrides }))
  return expect === 'pipeline-valid' ? late : !late && 'the pipeline was accepted'
}

const areaOf = ({ id }) => (id.startsWith('expression/call/builtin') ? 'built-in functions' : id.split(/[/:]/)[0])

export const validationSuites = [
  {
    name: 'validation',
    rows: () => readPack('validation'),
    run: (rows) =>
      rows.map((row) => ({
        ...judged(row.id, fault(row)),
        groups: [`area: ${areaOf(row)}`, `verdict: ${row.expect}`],
      })),
  },
]
