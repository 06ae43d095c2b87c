// The vertex stage of a file that has only a fragment stage.
import type { EntryFunc } from '../../ir/module.js'
import { analysisOf, reporting } from '../../shader.js'
import type { Source } from '../shared/preset.js'
import { checkLink, requireStage } from '../shared/program.js'
import { LABEL } from './checks.js'
import { FILTER } from './own-uniforms.js'

const vertexShader = (frame: string): string => `
struct FilterFrame { ${FILTER.struct.members.map(({ name }) => `${name}: vec4f`).join(', ')} }
struct FilterCorner { @builtin(position) position: vec4f, @location(0) uv: vec2f }
@group(0) @binding(0) var<uniform> ${frame}: FilterFrame;

@vertex fn filterVertex(@location(0) aPosition: vec2f) -> FilterCorner {
  let filterOffset = aPosition * ${frame}.uOutputFrame.zw;
  let filterPlace = (filterOffset + ${frame}.uOutputFrame.xy) * (2 / ${frame}.uOutputTexture.xy) - 1;
  return FilterCorner(
    vec4f(filterPlace.x, filterPlace.y * ${frame}.uOutputTexture.z, 0, 1),
    filterOffset * ${frame}.uInputSize.zw,
  );
}`

/** Pixi merges the bindings of two sources by name, so this one calls Pixi's uniforms what the other does. */
export function filterVertexFor(
  { analysis, options }: Source,
  fragment: EntryFunc,
): { source: Source; func: EntryFunc } {
  const resources = analysis.checked.module.globals.filter(({ isResource }) => isResource)
  let name = resources.find(FILTER.matches)?.name ?? 'gfu'
  while (resources.some((resource) => resource.name === name && !FILTER.matches(resource))) name += '_'

  const { minify, names } = options
  const source = { analysis: analysisOf(vertexShader(name), {}), options: { minify, names } }
  const func = requireStage(LABEL, source, 'vertex')
  const wayOut = "a filter's vertex stage gives only '@location(0) uv: vec2f'; for more, add a @vertex function"
  reporting(analysis.file, () => checkLink(LABEL, { vertex: func, fragment }, wayOut))
  return { source, func }
}
