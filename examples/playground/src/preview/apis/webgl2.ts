import {
  type Bindings,
  createKernel,
  createProgram,
  createStorage,
  type Kernel,
  type Program,
  type StorageBuffer,
} from 'polyshade/runtime'
import { runaway, TRIAL_UNIFORM } from '../loop-limit.js'
import type { WebGl2Program } from '../programs.js'
import { keyOf, type Resource, type Storage, type Texture } from '../resources.js'
import type { Pipeline } from './pipeline.js'
import { readTexture, uploadTexture } from './webgl2-textures.js'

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
  private readonly program: Program | Kernel
  private readonly bindings: Bindings = {}
  private readonly textures = new Map<Resource, WebGLTexture>()
  private readonly storages = new Map<Resource, StorageBuffer>()

  constructor(
    private readonly surface: Surface,
    program: WebGl2Program,
    resources: Resource[],
  ) {
    this.gl = surface.gl
    this.program = program.compute ? createKernel(this.gl, program) : createProgram(this.gl, program)
    for (const resource of resources)
      if (resource.kind === 'sampler') this.bindings[keyOf(resource)] = resource.descriptor
  }

  get isLost(): boolean {
    return this.gl.isContextLost()
  }

  write(resource: Resource, bytes: ArrayBuffer): void {
    const { gl, bindings } = this
    if (resource.kind === 'texture') {
      const texture = this.textures.get(resource) ?? gl.createTexture()
      this.textures.set(resource, texture)
      uploadTexture(gl, texture, resource, bytes)
      const { width, height, layers } = resource
      bindings[keyOf(resource)] = { texture, levels: 1, width, height, depth: layers }
    } else if (resource.kind === 'storage') {
      const storage = this.storages.get(resource) ?? createStorage(gl, resource.size)
      this.storages.set(resource, storage)
      storage.write(bytes)
      bindings[keyOf(resource)] = storage
    } else bindings[keyOf(resource)] = bytes
  }

  async read(resource: Storage | Texture): Promise<ArrayBuffer> {
    if (resource.kind === 'texture') return readTexture(this.gl, this.textures.get(resource) ?? null, resource)
    return this.storages.get(resource)?.read() ?? new ArrayBuffer()
  }

  async draw(width: number, height: number, isTrial: boolean): Promise<ImageBitmap> {
    const { gl, program } = this
    const { canvas } = this.surface
    if (!('use' in program)) throw new Error('A kernel draws no picture.')
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    program.use(this.bindings, { height })
    gl.uniform1i(gl.getUniformLocation(program.handle, TRIAL_UNIFORM), Number(isTrial))
    gl.viewport(0, 0, width, height)
    const query = gl.createQuery()
    try {
      gl.beginQuery(gl.ANY_SAMPLES_PASSED, query)
      gl.drawArrays(gl.TRIANGLES, 0, 3)
      gl.endQuery(gl.ANY_SAMPLES_PASSED)
      const picture = canvas.transferToImageBitmap()
      if ((await this.resultOf(query)) && isTrial) throw runaway('pixel')
      return picture
    } finally {
      gl.deleteQuery(query)
    }
  }

  async dispatch(x: number, y: number): Promise<void> {
    if ('dispatch' in this.program) this.program.dispatch(this.bindings, x, y)
  }

  dispose(): void {
    this.program.dispose()
    for (const storage of this.storages.values()) storage.dispose()
    for (const texture of this.textures.values()) this.gl.deleteTexture(texture)
  }

  private async resultOf(query: WebGLQuery): Promise<boolean> {
    const { gl } = this
    gl.flush()
    while (!this.isLost && !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE))
      await new Promise((resume) => setTimeout(resume))
    return !!gl.getQueryParameter(query, gl.QUERY_RESULT)
  }
}
