// The two entry points that an engine draws with.
import { declaredOutputsOf, inputsOf, type Port } from '../../analysis/ports.js'
import { fail } from '../../diagnostics/problem.js'
import type { EntryFunc } from '../../ir/module.js'
import { selectEntryPoints } from '../../lower/specialize.js'
import { reporting } from '../../shader.js'
import { refuse, type Source } from './preset.js'

export type DrawingStage = 'vertex' | 'fragment'

export type Program = Readonly<Record<DrawingStage, EntryFunc>>

/** Of the chosen entry points, the one of this stage. Compute shaders are passed over. */
export function findStage(engine: string, { analysis, options }: Source, stage: DrawingStage): EntryFunc | undefined {
  return reporting(analysis.file, () => {
    const chosen = selectEntryPoints(analysis.checked.module, options.entryPoint)
    const found = chosen.filter(({ entry }) => entry.stage === stage)
    const names = found.map(({ callee }) => callee.name)
    if (found.length > 1)
      fail(found[1].callee.at, 'ambiguous-entry-point', `${engine} takes one ${stage} shader`, names)
    return found[0]
  })
}

export function requireStage(engine: string, source: Source, stage: DrawingStage): EntryFunc {
  const { file, checked } = source.analysis
  const at = checked.module.functions.find(({ entry }) => entry)?.callee.at ?? 0
  const wayOut = `add a @${stage} function${source.options.entryPoint ? ', or choose one' : ''}`
  return (
    findStage(engine, source, stage) ??
    reporting(file, () => refuse(engine, at, `a shader with no ${stage} stage`, wayOut))
  )
}

export function requireProgram(engine: string, source: Source): Program {
  const [vertex, fragment] = [requireStage(engine, source, 'vertex'), requireStage(engine, source, 'fragment')]
  const wayOut = `have '${vertex.callee.name}' return it, with the same type and interpolation`
  reporting(source.analysis.file, () => checkLink(engine, { vertex, fragment }, wayOut))
  return { vertex, fragment }
}

function formOf({ type, slot: { location, interpolation = 'perspective', sampling } }: Port): string {
  return `${location} ${type.name} ${interpolation} ${sampling ?? (interpolation === 'flat' ? 'first' : 'center')}`
}

/** Otherwise each API would say so only when the app runs, and at no line. */
export function checkLink(engine: string, { vertex, fragment }: Program, wayOut: string): void {
  const given = new Set(declaredOutputsOf(vertex).map(formOf))
  for (const port of inputsOf(fragment))
    if (!port.slot.builtin && !given.has(formOf(port)))
      refuse(engine, port.at, `the input '${port.name}', which the vertex stage does not give`, wayOut)
}
