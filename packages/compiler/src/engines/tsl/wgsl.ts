import { modelOf } from '../../check/check.js'
import { required } from '../../invariant.js'
import type { Func } from '../../ir/module.js'
import { givenOverrides } from '../../lower/overrides.js'
import { specialize } from '../../lower/specialize.js'
import { shrink } from '../../minify/index.js'
import { Step } from '../../minify/plan.js'
import { reporting } from '../../shader.js'
import { namedPartOf } from '../../syntax/ast.js'
import { Mappings } from '../../targets/shared/source-map.js'
import type { TslPiece } from '../interface.js'
import { EngineLayout } from '../shared/layout.js'
import type { Source } from '../shared/preset.js'
import { narrowed, type Pieces } from './library.js'

export function wgslPieces(source: Source, exported: readonly Func[], tag: string): Pieces {
  const { minify, sourceMap, overrides, names = minify ? 'minified' : 'readable' } = source.options
  const { wanted, analysis } = narrowed(source, exported)
  const { checked, file } = analysis
  const { module, order, dependencies } = checked
  const { baked } = reporting(file, () => specialize(module, [], givenOverrides(module, overrides), true))
  const shrunk = shrink(checked, {
    wholeModule: false,
    forReaders: false,
    names,
    keepNames: new Set(),
    wanted,
    baked: new Map(Array.from(baked, ([{ at }, value]) => [at, value])),
    bakedAs: 'const',
    steps: minify ? Step.All : Step.None,
  })
  const nodes = new Map(shrunk.declarations.map((node) => [namedPartOf(node)?.at, node]))
  for (const node of shrunk.declarations)
    if (node.kind !== 'assert') shrunk.facts.declaredBy(node).outputName += `_${tag}`

  const indices = order.filter((index) => wanted.has(index))
  const places = indices.map((index) => namedPartOf(modelOf(checked).unit.declarations[index])?.at)
  const pieceOfIndex = new Map(indices.map((index, piece) => [index, piece]))
  const pieceAt = new Map(places.map((at, piece) => [at, piece]))
  const texts = places.map((at) => {
    const mappings = sourceMap ? new Mappings() : null
    const code = new EngineLayout(file.text, mappings, shrunk, !minify).module([], [required(nodes.get(at))])
    return { code, map: mappings?.toMap(code, 0, file) }
  })
  const pieces = indices.map((index, i) => ({
    code: texts[i].code,
    needs: [...new Set(dependencies[index])].map((next) => required(pieceOfIndex.get(next))),
  }))

  const calls = exported.map(({ callee, parameters, result }, i): TslPiece => {
    const declared = parameters.map(({ type }, j) => `p${j}: ${type.name}`).join(', ')
    const passed = parameters.map((_, j) => `p${j}`).join(', ')
    return {
      code: `fn call_${tag}_${i}(${declared}) -> ${result.name} { return ${callee.name}_${tag}(${passed}); }`,
      needs: [required(pieceAt.get(callee.at))],
    }
  })
  return { pieces, calls, texts }
}
