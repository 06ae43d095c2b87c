import { texture, uniform, uv, vec2 } from 'three/tsl'
import * as THREE from 'three/webgpu'
import clouds, { onUpdate as onCloudsUpdate } from './clouds.wgsl?tsl'
import { animate, asked, canvas, size } from './page.js'
import skies, { onUpdate as onSkyUpdate } from './sky.wgsl?tsl'

const renderer = await new THREE.WebGPURenderer({ canvas, forceWebGL: asked.has('webgl') }).init()
renderer.setDrawingBufferSize(size, size, devicePixelRatio)

const wind = uniform(0)
const material = new THREE.MeshBasicNodeMaterial()
const functions = { ...clouds, ...skies }

function paint(): void {
  const { fbm, sky } = functions
  material.colorNode = sky({ p: uv(), cover: fbm({ p: uv().mul(vec2(3, 6)).add(vec2(wind, 0)), octaves: 4 }) })
  material.needsUpdate = true
}
paint()

const mesh = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material)
const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1)

const target = asked.has('texture')
  ? new THREE.RenderTarget(canvas.width, canvas.height, { type: THREE.HalfFloatType })
  : null
const copy = target && new THREE.QuadMesh(new THREE.MeshBasicNodeMaterial({ colorNode: texture(target.texture) }))

const { redraw } = animate('isWebGLBackend' in renderer.backend ? 'WebGL2' : 'WebGPU', (seconds) => {
  wind.value = seconds / 5
  renderer.setRenderTarget(target)
  renderer.render(mesh, camera)
  renderer.setRenderTarget(null)
  copy?.render(renderer)
})

function takeEdit(next: { default: Partial<typeof functions> }): void {
  Object.assign(functions, next.default)
  paint()
  redraw()
}
onCloudsUpdate(takeEdit)
onSkyUpdate(takeEdit)
