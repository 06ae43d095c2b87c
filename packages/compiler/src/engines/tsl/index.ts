// three's node materials, on both back ends of WebGPURenderer. three pastes the pieces that a stage calls into one scope
// with all others, so each declaration is a piece of its own, and its name ends in a tag that no other library has.
import type { Preset, Source } from '../shared/preset.js'
import { glslPieces } from './glsl.js'
import { exportsOf, signatureOf } from './library.js'
import { wgslPieces } from './wgsl.js'

export const tsl: Preset<'tsl'> = ({ glsl, wgsl }) => {
  const exported = exportsOf(glsl.analysis, wgsl.analysis)
  const tag = tagOf([glsl, wgsl])
  const inGlsl = glslPieces(
    glsl,
    exported.map(([func]) => func),
    tag,
  )
  const inWgsl = wgslPieces(
    wgsl,
    exported.map(([, func]) => func),
    tag,
  )
  const functions = exported.map(([, func], i) => ({
    ...signatureOf(func),
    wgsl: inWgsl.calls[i],
    glsl: inGlsl.calls[i],
  }))
  return {
    shader: { wgsl: inWgsl.pieces, glsl: inGlsl.pieces, functions },
    texts: [...inWgsl.texts, ...inGlsl.texts],
    entryPoints: [],
  }
}

/** A digest of all that decides the pieces' text: libraries with one tag have the same pieces. */
function tagOf(sources: readonly Source[]): string {
  const text = JSON.stringify(
    sources.map(({ analysis, options: { overrides, minify, names, keepNames, boundsChecks } }) => [
      analysis.file.text,
      { overrides, minify, names, keepNames, boundsChecks },
    ]),
  )
  let [high, low] = [0x811c9dc5, 0x9e3779b9]
  for (let i = 0; i < text.length; i++) {
    high = Math.imul(high ^ text.charCodeAt(i), 0x01000193)
    low = Math.imul(low ^ (low >>> 15) ^ high, 0x85ebca6b)
  }
  return ((high >>> 24) * 2 ** 32 + (low >>> 0)).toString(36)
}
