// The scatter path: a vertex shader that draws points. Vertex `i` of instance `k` runs invocation `i`, and lands on the
// texel of its `k`-th store. A draw writes whole texels, or one lane of them under a colour mask.

import { binary, builtin } from '../../../builtins/make.js'
import { U32_MAX } from '../../../builtins/numbers.js'
import { required } from '../../../invariant.js'
import * as build from '../../../ir/build.js'
import { type Expression, NO_SOURCE } from '../../../ir/expression.js'
import type { Block, Statement } from '../../../ir/statement.js'
import type { Callee } from '../../../ir/symbols.js'
import { Trait } from '../../../ir/traits.js'
import { F32, Scalar, U32, VOID, vectorOf } from '../../../ir/types.js'
import { joined } from '../../../lower/sampling.js'
import type { Plan } from '../analysis/plan.js'
import { PASS, VARYING } from '../names.js'
import { type Capture, scalarsOf } from './capture.js'
import { type Additions, named, TEXEL, UVEC3 } from './code.js'
import type { Extent } from './invocation.js'

const VEC4 = vectorOf(Scalar.F32, 4)
const CLIPPED = build.constant(VEC4, [2, 2, 2, 1])

const float = (value: number): Expression => build.constant(F32, value)

const write = (output: string, value: Expression): Statement =>
  build.evaluate(build.native(VOID, `${output} = $0`, [value], NO_SOURCE, Trait.Effect))

export function scatterMain(invoke: Callee, extent: Extent, capture: Capture, added: Additions): Block {
  const { workgroups, workgroupSize } = extent
  const { pass, target } = capture
  const body: Statement[] = [
    build.assign(capture.output, pass.output),
    build.assign(target, build.u32(U32_MAX)),
    build.assign(required(capture.skipped), build.native(U32, 'uint(gl_InstanceID)')),
  ]
  const index = named(body, 'index', build.native(U32, 'uint(gl_VertexID)'))
  const [width, height] = build.parts(named(body, 'counts', binary(workgroups, '*', workgroupSize)))
  const line = named(body, 'line', binary(index, '/', width))
  const sides = [binary(index, '%', width), binary(line, '%', height), binary(line, '/', height)]
  const id = named(body, 'id', build.construct(UVEC3, sides))
  body.push(build.evaluate(build.call(invoke, [id, binary(id, '/', workgroupSize), binary(id, '%', workgroupSize)])))

  const rows = binary(build.load(target), '/', pass.width)
  const row = named(body, 'row', binary(rows, '-', binary(pass.height, '*', pass.layer)))
  const centre = binary(joined(Scalar.F32, [binary(build.load(target), '%', pass.width), row]), '+', float(0.5))
  const share = binary(centre, '/', joined(Scalar.F32, [pass.width, pass.height]))
  const position = build.construct(VEC4, [binary(binary(share, '*', float(2)), '-', float(1)), float(0), float(1)])
  const isDrawn = binary(build.index(capture.storedLanes, pass.lane), '&&', binary(row, '<', pass.height))
  return body.concat(
    build.assign(added.output(VARYING, TEXEL, 'flat out'), build.load(capture.words)),
    write('gl_Position', builtin('select', [CLIPPED, position, isDrawn])),
    write('gl_PointSize', float(1)),
  )
}

const HEADER = '#version 300 es\nprecision highp float;precision highp int;'

const OUTPUTS: Partial<Record<Scalar, readonly [type: string, conversion: string]>> = {
  [Scalar.U32]: ['uvec4', ''],
  [Scalar.I32]: ['ivec4', 'ivec4'],
  [Scalar.F32]: ['vec4', 'uintBitsToFloat'],
}

/** The fragment shader of the points. A sum is blended a byte to a channel, so that floats hold it exactly. */
export function pointShader(plan: Plan): string {
  const outputs = scalarsOf(plan).map((scalar) => required(OUTPUTS[scalar]))
  const declarations = outputs.map(([type], i) => `layout(location=${i})out ${type} o${i};`)
  const writes = outputs.map(([, conversion], i) => `o${i}=${conversion}(${VARYING});`)
  const sums = plan.outputs.flatMap(({ isSum }, i) => (isSum ? `${PASS}.x==${i}u` : []))
  if (sums.length > 0) {
    const bytes = `vec4(uvec4(${VARYING}[${PASS}.y])>>uvec4(0,8,16,24)&255u)`
    declarations.push(`uniform uvec3 ${PASS};`)
    writes.push(`if(${sums.join('||')})o${scalarsOf(plan).indexOf(Scalar.F32)}=${bytes};`)
  }
  return `${HEADER}flat in uvec4 ${VARYING};${declarations.join('')}void main(){${writes.join('')}}`
}

/** The fragment shader that adds the blended bytes in `sums` to one lane of `words`. */
export const FOLDING_SHADER =
  `${HEADER}uniform highp usampler2D words;uniform highp sampler2D sums;uniform int lane;out uvec4 o;` +
  'void main(){ivec2 p=ivec2(gl_FragCoord);uvec4 s=uvec4(texelFetch(sums,p,0))<<uvec4(0,8,16,24);' +
  'o=texelFetch(words,p,0)+uvec4(equal(ivec4(0,1,2,3),ivec4(lane)))*(s.x+s.y+s.z+s.w);}'
