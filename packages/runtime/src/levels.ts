// Asking GL about a texture waits for the driver.

import { Gl } from './gl.js'

/** Only `texStorage` fixes a count, so no other answer is kept. */
const fixedCounts = new WeakMap<WebGLTexture, number>()

/** Of the texture that is bound to the target; 0 where GL does not tell. */
export function levelsOf(gl: WebGL2RenderingContext, target: GLenum, texture: WebGLTexture): number {
  const count = fixedCounts.get(texture) || gl.getTexParameter(target, Gl.TEXTURE_IMMUTABLE_LEVELS)
  fixedCounts.set(texture, count)
  return count
}

/** WebGL describes a level only as a framebuffer's attachment. One that is missing has no type. */
export function hasSecondLevel(gl: WebGL2RenderingContext, target: GLenum, texture: WebGLTexture): boolean {
  const previous = gl.getParameter(Gl.READ_FRAMEBUFFER_BINDING)
  const probe = gl.createFramebuffer()
  gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, probe)
  const image = target === Gl.TEXTURE_CUBE_MAP ? Gl.TEXTURE_CUBE_MAP_POSITIVE_X : target === Gl.TEXTURE_2D && target
  if (image) gl.framebufferTexture2D(Gl.READ_FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, image, texture, 1)
  else gl.framebufferTextureLayer(Gl.READ_FRAMEBUFFER, Gl.COLOR_ATTACHMENT0, texture, 1, 0)
  const type = gl.getFramebufferAttachmentParameter(
    Gl.READ_FRAMEBUFFER,
    Gl.COLOR_ATTACHMENT0,
    Gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE,
  )
  gl.bindFramebuffer(Gl.READ_FRAMEBUFFER, previous)
  gl.deleteFramebuffer(probe)
  return type > 0
}
