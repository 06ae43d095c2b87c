import { type Bindings, createProgram, type Program } from 'polyshade/runtime'
import { runaway, TRIAL_UNIFORM } from '../loop-limit.js'
import type { WebGl2Program } from '../programs.js'
import { keyOf, type Resource } from '../resources.js'
import { lost, type Pipeline } from './pipeline.js'
import { uploadTexture } from './webgl2-textures.js'

interface Surface {
  canvas: OffscreenCanvas
  gl: WebGL2RenderingContext
}

let surface: Surface | undefined

export function onWebGl2(program: WebGl2Program, resources: Resource[]): Pipeline {
  if (!surface || surface.gl.isContextLost()) {
    const canvas = new OffscreenCanvas(1, 1)
    const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false })
    if (!gl) throw new Error('This browser has no WebGL2 in workers.')
    surface = { canvas, gl }
  }
  return new WebGl2Pipeline(surface, program, resources)
}

class WebGl2Pipeline implements Pipeline {
  private readonly gl: WebGL2RenderingContext
  private readonly program: Program
  private readonly bindings: Bindings = {}
  private readonly textures = new Map<Resource, WebGLTexture>()

  constructor(
    private readonly surface: Surface,
    program: WebGl2Program,
    resources: Resource[],
  ) {
    this.gl = surface.gl
    this.program = createProgram(this.gl, program)
    for (const resource of resources)
      if (resource.kind === 'sampler') this.bindings[keyOf(resource)] = resource.descriptor
  }

  write(resource: Resource, bytes: ArrayBuffer): void {
    const { gl } = this
    if (resource.kind === 'texture') {
      const texture = this.textures.get(resource) ?? gl.createTexture()
      this.textures.set(resource, texture)
      uploadTexture(gl, texture, resource, bytes)
      this.bindings[keyOf(resource)] = { texture, levels: 1 }
    } else this.bindings[keyOf(resource)] = bytes
  }

  async read(): Promise<ArrayBuffer> {
    throw new Error('WebGL2 runs no compute shader.')
  }

  async dispatch(): Promise<void> {
    throw new Error('WebGL2 runs no compute shader.')
  }

  async draw(width: number, height: number, isTrial: boolean): Promise<ImageBitmap> {
    const { gl, program, surface } = this
    const { canvas } = surface
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    program.use(this.bindings, { height })
    gl.uniform1i(gl.getUniformLocation(program.handle, TRIAL_UNIFORM), Number(isTrial))
    gl.viewport(0, 0, width, height)
    const query = gl.createQuery()
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, query)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
    gl.endQuery(gl.ANY_SAMPLES_PASSED)
    try {
      if (gl.isContextLost()) throw lost('WebGL2 context')
      const picture = canvas.transferToImageBitmap()
      if ((await this.resultOf(query)) && isTrial) throw runaway('pixel')
      return picture
    } finally {
      gl.deleteQuery(query)
    }
  }

  dispose(): void {
    this.program.dispose()
    for (const texture of this.textures.values()) this.gl.deleteTexture(texture)
  }

  private async resultOf(query: WebGLQuery): Promise<boolean> {
    const { gl } = this
    gl.flush()
    while (!gl.isContextLost()) {
      if (gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) return !!gl.getQueryParameter(query, gl.QUERY_RESULT)
      await new Promise((resume) => setTimeout(resume))
    }
    throw lost('WebGL2 context')
  }
}
