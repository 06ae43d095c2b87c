import { clipping } from './draw-state.js'
import { type Context, Gl } from './gl.js'

/** All that could change what a draw into a framebuffer with no depth or stencil writes. */
const SWITCHES = [Gl.BLEND, Gl.CULL_FACE, Gl.DITHER, Gl.RASTERIZER_DISCARD, Gl.SCISSOR_TEST]

/** Turns off the app's drawing state, and gives the function that puts it back. */
export function suspendDrawing(gl: Context): () => void {
  const [drawn, read, vertexArray, viewport, mask, unit] = [
    Gl.DRAW_FRAMEBUFFER_BINDING,
    Gl.READ_FRAMEBUFFER_BINDING,
    Gl.VERTEX_ARRAY_BINDING,
    Gl.VIEWPORT,
    Gl.COLOR_WRITEMASK,
    Gl.ACTIVE_TEXTURE,
  ].map((name) => gl.getParameter(name))
  const distances = Array.from({ length: clipping.get(gl)?.clipDistances ?? 0 }, (_, i) => Gl.CLIP_DISTANCE0 + i)
  const enabled = [...SWITCHES, ...distances].filter((name) => gl.isEnabled(name))
  for (const name of enabled) gl.disable(name)
  return () => {
    // A context that was lost meanwhile has told nothing.
    if (!viewport || !mask) return
    for (const name of enabled) gl.enable(name)
    gl.bindFramebuffer(Gl.DRAW_FRAMEBUFFER, drawn)
    gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, read)
    gl.bindVertexArray(vertexArray)
    gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3])
    gl.colorMask(mask[0], mask[1], mask[2], mask[3])
    gl.activeTexture(unit)
  }
}

/** Has the draws of `run` add to what is there. */
export function adding(gl: Context, run: () => void): void {
  const [rgb, alpha, sourceRgb, targetRgb, sourceAlpha, targetAlpha] = [
    Gl.BLEND_EQUATION_RGB,
    Gl.BLEND_EQUATION_ALPHA,
    Gl.BLEND_SRC_RGB,
    Gl.BLEND_DST_RGB,
    Gl.BLEND_SRC_ALPHA,
    Gl.BLEND_DST_ALPHA,
  ].map((name) => gl.getParameter(name))
  gl.blendEquation(Gl.FUNC_ADD)
  gl.blendFunc(Gl.ONE, Gl.ONE)
  run()
  gl.blendEquationSeparate(rgb, alpha)
  gl.blendFuncSeparate(sourceRgb, targetRgb, sourceAlpha, targetAlpha)
}
