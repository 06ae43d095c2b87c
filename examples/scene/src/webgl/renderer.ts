import { createProgram, type Program } from 'polyshade/runtime'
import { type Renderer, SAMPLERS } from '../renderer.js'
import { shaders } from '../shaders.js'
import { instances, vertices } from '../world/mesh.js'
import { stoneLevels } from '../world/stone.js'
import { beginPass, createColourTarget, createShadowTarget } from './targets.js'
import { uploadStream, uploadTexture } from './uploads.js'

function link(gl: WebGL2RenderingContext): Record<keyof typeof shaders, Program> {
  return {
    shadow: createProgram(gl, shaders.shadow.glsl),
    columns: createProgram(gl, shaders.columns.glsl),
    sea: createProgram(gl, shaders.sea.glsl),
    post: createProgram(gl, shaders.post.glsl),
  }
}

export function createWebGlRenderer(canvas: HTMLCanvasElement): Renderer {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false })
  if (!gl?.getExtension('EXT_color_buffer_float')) throw new Error('This browser has no WebGL2 with float targets.')
  gl.enable(gl.DEPTH_TEST)
  gl.depthFunc(gl.LEQUAL)
  gl.enable(gl.CULL_FACE)

  let programs = link(gl)
  let mirror = createColourTarget(gl, canvas)
  let scene = createColourTarget(gl, canvas)
  const shadow = createShadowTarget(gl)
  for (const stream of [vertices, instances]) uploadStream(gl, stream)
  const stone = uploadTexture(gl, stoneLevels)

  const drawIsland = (): void => gl.drawArraysInstanced(gl.TRIANGLES, 0, vertices.count, instances.count)

  return {
    lost: new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve)),

    relink() {
      const linked = link(gl)
      for (const program of Object.values(programs)) program.dispose()
      programs = linked
    },

    resize() {
      for (const target of [mirror, scene]) target.dispose()
      mirror = createColourTarget(gl, canvas)
      scene = createColourTarget(gl, canvas)
    },

    // Nothing here flips a picture or remaps a depth: the GLSL and `use` make WebGL2 behave as WebGPU does.
    draw({ world, camera, mirrorCamera }) {
      const resources = { ...SAMPLERS, world, camera, stone, shadowMap: shadow.texture }

      shadow.render(() => {
        programs.shadow.use(resources)
        drawIsland()
      })

      mirror.render(() => {
        programs.columns.use({ ...resources, camera: mirrorCamera })
        drawIsland()
      })

      scene.render(() => {
        programs.columns.use(resources)
        drawIsland()
        programs.sea.use({ ...resources, mirror: mirror.texture })
        gl.drawArrays(gl.TRIANGLES, 0, 3)
      })

      beginPass(gl, null, canvas.width, canvas.height)
      programs.post.use({ ...resources, scene: scene.texture })
      gl.drawArrays(gl.TRIANGLES, 0, 3)
    },

    dispose: () => gl.getExtension('WEBGL_lose_context')?.loseContext(),
  }
}
