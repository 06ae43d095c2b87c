import * as TSL from 'three/tsl'
import * as THREE from 'three/webgpu'
import { expectPicture, onceEach, pictureOf } from './pictures.js'

// The page holds a second copy of three on purpose, of which it would warn.
delete globalThis.__THREE__

const SIZE = 16

// The shaders are bundled apart from the engines, and find three here.
globalThis.TSL = TSL

const rendererFor = onceEach(async (api) => {
  const renderer = await new THREE.WebGPURenderer({ forceWebGL: api === 'webgl' }).init()
  if (Boolean(renderer.backend.isWebGLBackend) !== (api === 'webgl')) throw new Error(`three did not choose ${api}`)
  return Object.assign(renderer, { outputColorSpace: THREE.LinearSRGBColorSpace })
})

function draw(renderer, nodes, target, resolution) {
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1)
  const meshOf = (options) => new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicNodeMaterial(options))
  renderer.setDrawingBufferSize(SIZE, SIZE, resolution)
  const texture = target === 'canvas' ? null : new THREE.RenderTarget(SIZE * resolution, SIZE * resolution)
  renderer.setRenderTarget(texture)
  renderer.render(meshOf(nodes), camera)
  renderer.setRenderTarget(null)
  if (texture) renderer.render(meshOf({ colorNode: TSL.texture(texture.texture, TSL.screenUV) }), camera)
  return pictureOf(renderer.domElement)
}

const { float, positionLocal, uv, vec3 } = TSL

/** Each has the nodes of a material, and the colour of a pixel by its place, from the top left. */
const casesOf = ({ lift, marks, ramp, rampAgain, slope, wave }) => ({
  'imports that share a helper': [
    () => ({
      colorNode: vec3(
        wave({ steps: 3, p: uv() }),
        marks.wave(uv()).mul(marks.half()),
        marks
          .main({ größe: 2, texture: true })
          .add(marks.ramp(1))
          .sub(ramp(1))
          .add(rampAgain(float(1))),
      ),
    }),
    (u, v) => [u / 4 + 0.25, (1 - v) / 2, 0.75],
  ],
  'a vertex stage beside a derivative': [
    () => ({
      positionNode: lift(positionLocal, new THREE.Matrix3(0.5, 0, 0, 0, 1, 0, 0, 0, 1)),
      colorNode: vec3(slope(uv().y), wave(new THREE.Vector2(1, 0), 0), ramp(2)),
    }),
    (u) => (Math.abs(u - 0.5) < 0.25 ? [0.25, 0.25, 0.5] : [0, 0, 0]),
  ],
})

export async function tsl(shaders) {
  if ('needsBinding' in shaders.marks || 'pairOf' in shaders.marks) throw new Error('a helper is exported')
  for (const api of ['webgl', 'webgpu']) {
    const renderer = await rendererFor(api)
    renderer.setClearColor(0, 1)
    for (const [name, [nodesOf, shade]] of Object.entries(casesOf(shaders)))
      for (const [target, resolution] of [
        ['canvas', 1],
        ['texture', 2],
      ]) {
        const picture = draw(renderer, nodesOf(), target, resolution)
        expectPicture(`${name}, ${api}, ${target}`, picture, (x, y) => shade(x / picture.width, y / picture.height))
      }
  }
}
