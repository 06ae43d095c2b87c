import { SAMPLE_COUNT, SHADOW_MAP_SIZE } from '../renderer.js'

/** A texture that one pass draws and a later one reads. */
export interface Target {
  texture: WebGLTexture
  /** Clears it, and takes the draws of the callback. */
  render(draw: () => void): void
  dispose(): void
}

/** A framebuffer around a new texture. */
function createSurface(
  gl: WebGL2RenderingContext,
  attachment: GLenum,
  format: GLenum,
  width: number,
  height: number,
): [WebGLFramebuffer, WebGLTexture] {
  const [framebuffer, texture] = [gl.createFramebuffer(), gl.createTexture()]
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height)
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0)
  return [framebuffer, texture]
}

/** With no framebuffer, the pass draws on the canvas. */
export function beginPass(
  gl: WebGL2RenderingContext,
  framebuffer: WebGLFramebuffer | null,
  width: number,
  height: number,
): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  gl.viewport(0, 0, width, height)
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
}

export function createShadowTarget(gl: WebGL2RenderingContext): Target {
  const size = SHADOW_MAP_SIZE
  const [framebuffer, texture] = createSurface(gl, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F, size, size)
  return {
    texture,
    render(draw) {
      beginPass(gl, framebuffer, size, size)
      draw()
    },
    dispose() {
      gl.deleteFramebuffer(framebuffer)
      gl.deleteTexture(texture)
    },
  }
}

/** Antialiased, with a depth buffer. */
export function createColourTarget(gl: WebGL2RenderingContext, { width, height }: HTMLCanvasElement): Target {
  const [resolved, texture] = createSurface(gl, gl.COLOR_ATTACHMENT0, gl.RGBA16F, width, height)
  const multisampled = gl.createFramebuffer()
  gl.bindFramebuffer(gl.FRAMEBUFFER, multisampled)
  const attach = (attachment: GLenum, format: GLenum): WebGLRenderbuffer => {
    const samples = gl.createRenderbuffer()
    gl.bindRenderbuffer(gl.RENDERBUFFER, samples)
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, SAMPLE_COUNT, format, width, height)
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, samples)
    return samples
  }
  const attached = [attach(gl.COLOR_ATTACHMENT0, gl.RGBA16F), attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT32F)]
  return {
    texture,
    render(draw) {
      beginPass(gl, multisampled, width, height)
      draw()
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved)
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
    },
    dispose() {
      for (const framebuffer of [resolved, multisampled]) gl.deleteFramebuffer(framebuffer)
      for (const samples of attached) gl.deleteRenderbuffer(samples)
      gl.deleteTexture(texture)
    },
  }
}
