import {
  autoDetectRenderer,
  Container,
  Filter,
  Mesh,
  PlaneGeometry,
  RenderTexture,
  Shader,
  Sprite,
  UniformGroup,
} from 'pixi.js'
import { animate, asked, canvas, size } from './page.js'
import sky, { onUpdate as onSkyUpdate } from './sky.wgsl?pixi'
import waterFilter, { onUpdate as onWaterUpdate, type PixiResources } from './water.wgsl?pixi'

const water = new UniformGroup({
  uShore: { value: 0.6, type: 'f32' },
  uTint: { value: [0.5, 0.65, 0.85], type: 'vec3<f32>' },
  uTime: { value: 0, type: 'f32' },
})
const resources: PixiResources = { water }
const filterOf = (shader: typeof waterFilter): Filter => Filter.from({ ...shader, resources, resolution: 'inherit' })

async function start(): Promise<void> {
  const screen = { width: size, height: size, resolution: devicePixelRatio }
  const renderer = await autoDetectRenderer({ ...screen, canvas, preference: asked.has('webgl') ? 'webgl' : 'webgpu' })
  const mesh = new Mesh({ geometry: new PlaneGeometry({ width: size, height: size }), shader: Shader.from(sky) })
  const scene = new Container({ children: [mesh] })
  mesh.filters = [filterOf(waterFilter)]
  const copy = asked.has('texture') ? new Sprite(RenderTexture.create(screen)) : undefined

  const { redraw } = animate(renderer.name === 'webgpu' ? 'WebGPU' : 'WebGL2', (seconds) => {
    water.uniforms.uTime = seconds
    renderer.render({ container: scene, target: copy?.texture })
    if (copy) renderer.render(copy)
  })

  onSkyUpdate((next) => {
    mesh.shader = Shader.from(next.default)
    redraw()
  })
  onWaterUpdate((next) => {
    mesh.filters = [filterOf(next.default)]
    redraw()
  })
}

// Pixi loads its renderer in a chunk that imports this one, so a top-level `await` would never end.
start()
