import { lower, startJob } from '../../compile.js'
import type { Marks } from '../../diagnostics/marks.js'
import { required } from '../../invariant.js'
import { ExpressionKind } from '../../ir/expression.js'
import { type Func, type Module, withFunctions } from '../../ir/module.js'
import type { Callee } from '../../ir/symbols.js'
import { Trait } from '../../ir/traits.js'
import { Holds } from '../../ir/types.js'
import { forEachExpression } from '../../ir/walk.js'
import { reporting } from '../../shader.js'
import { glsl } from '../../targets/glsl/index.js'
import type { GlslOptions } from '../../targets/glsl/interface.js'
import type { Job } from '../../targets/glsl/job.js'
import { GlslPrinter } from '../../targets/glsl/printer.js'
import { isReservedInGlsl } from '../../targets/glsl/reserved.js'
import { compact, PendingMarks } from '../../targets/shared/compact.js'
import { MinifiedNamer } from '../../targets/shared/minified-namer.js'
import { legalName, type Named, type Namer, ReadableNamer } from '../../targets/shared/namer.js'
import type { Printed } from '../../targets/shared/printer.js'
import { Mappings } from '../../targets/shared/source-map.js'
import { forEachSpeltType } from '../../targets/shared/spelt-types.js'
import type { TslPiece } from '../interface.js'
import type { Source } from '../shared/preset.js'
import { LABEL, narrowed, nodeTypeOf, type Pieces } from './library.js'

/** three draws every target upright on WebGL, and declares the precision itself. */
const OPTIONS: GlslOptions = { version: '300 es', library: true, header: 'none', orientation: 'upright' }

/** The first piece has the types and variables. Each function has its own, since some fail in a vertex shader. */
export function glslPieces(source: Source, exported: readonly Func[], tag: string): Pieces {
  const { analysis } = narrowed(source, exported)
  const { minify, sourceMap } = source.options
  return reporting(analysis.file, () => {
    const { overrides, names, boundsChecks } = source.options
    const options = { target: 'glsl', glsl: OPTIONS, overrides, names, boundsChecks, minify, sourceMap } as const
    const backend = { ...glsl, labelOf: () => LABEL, checks: [refuseF16] }
    const job = startJob(backend, analysis, options)
    const lowered = lower(backend, job)
    const namer = namerFor(job, lowered, tag)
    const texts = new PiecePrinter(job, namer, tag).pieces(lowered).map(({ printed, marks }) => {
      const mappings = sourceMap ? new Mappings() : null
      if (!minify) for (const mark of marks.marks) mappings?.add(...mark)
      const { code, shift } = minify ? compact(printed, marks, mappings) : printed
      return { code, map: mappings?.toMap(code, shift, analysis.file) }
    })

    const pieceOf = new Map(lowered.functions.map(({ callee }, i) => [callee, i + 1]))
    const pieces = texts.map(({ code }, i) => ({
      code,
      needs: i === 0 ? [] : [0, ...calleesOf(lowered.functions[i - 1]).map((callee) => required(pieceOf.get(callee)))],
    }))
    const calls = exported.map(({ callee, parameters, result }, i): TslPiece => {
      const declared = parameters.map(({ type }, j) => `${nodeTypeOf(type)} p${j}`).join(', ')
      const passed = parameters.map((_, j) => `p${j}`).join(', ')
      return {
        code: `${nodeTypeOf(result)} call_${tag}_${i}(${declared}) { return ${namer.nameOf(callee, 'function')}(${passed}); }`,
        needs: [required(pieceOf.get(callee))],
      }
    })
    return { pieces, calls, texts }
  })
}

/** It needs a directive, which no piece can give. */
function refuseF16(job: Job): void {
  if (!job.analysis.checked.extensions.has('f16')) return
  forEachSpeltType(job.specialized, true, (type, at) => type.holds & Holds.F16 && job.refuse(at, 'f16', 'use f32'))
}

function calleesOf({ body }: Func): Callee[] {
  const callees = new Set<Callee>()
  forEachExpression(body, Trait.Call, (node) => node.kind === ExpressionKind.Call && callees.add(node.detail))
  return [...callees]
}

function namerFor(job: Job, lowered: Module, tag: string): Namer {
  const tagging = new TaggingNamer(tag)
  const { minify, names = minify ? 'minified' : 'readable' } = job.options
  if (names === 'readable') return tagging
  const namer = new MinifiedNamer(isReservedInGlsl, new Set(), tagging)
  new PiecePrinter(job, namer, tag).pieces(lowered)
  namer.rank()
  return namer
}

/** The longest stem that leaves room for the tag in a legal name. */
const LONGEST_STEM = 150

class TaggingNamer extends ReadableNamer {
  constructor(private readonly tag: string) {
    super(isReservedInGlsl)
  }

  protected override choose(symbol: Named): string {
    return super.choose({ name: `${legalName(symbol.name).slice(0, LONGEST_STEM)}_${this.tag}` })
  }
}

/** Gives the marks of each piece in turn. */
class PieceMarks implements Marks {
  private current = new PendingMarks()

  add(generated: number, source: number, name?: string): void {
    this.current.add(generated, source, name)
  }

  take(): PendingMarks {
    const taken = this.current
    this.current = new PendingMarks()
    return taken
  }
}

interface Piece {
  readonly printed: Printed
  readonly marks: PendingMarks
}

class PiecePrinter extends GlslPrinter {
  private readonly marks: PieceMarks

  constructor(
    job: Job,
    namer: Namer,
    private readonly tag: string,
  ) {
    const marks = new PieceMarks()
    super(job, { namer, mappings: job.options.sourceMap ? marks : null, readable: false })
    this.marks = marks
  }

  /** The first is printed last, when all the types that the functions name are known. */
  pieces(module: Module): Piece[] {
    const functions = module.functions.map((func): Piece => {
      this.func(func)
      const printed = { code: this.settled + this.out, shift: 0 }
      this.settled = this.out = ''
      return { printed, marks: this.marks.take() }
    })
    this.mappings = this.options.mappings
    return [{ printed: this.print(withFunctions(module, [])), marks: this.marks.take() }, ...functions]
  }

  protected override wrapperName(items: string): string {
    return `${super.wrapperName(items)}_${this.tag}`
  }
}
