import * as THREE from 'three'
import { colourAt, expectPicture, onceEach, pictureOf, TEXEL_BYTES, turnedOver } from './pictures.js'

// The page holds a second copy of three on purpose, of which it would warn.
delete globalThis.__THREE__

const SIZE = 24

const rendererOf = onceEach(() =>
  Object.assign(new THREE.WebGLRenderer(), { outputColorSpace: THREE.LinearSRGBColorSpace }),
)

const image = Object.assign(new THREE.DataTexture(TEXEL_BYTES, 2, 2), { needsUpdate: true })

function draw(meshes, target, resolution) {
  const renderer = rendererOf()
  const size = SIZE * resolution
  const scene = new THREE.Scene().add(...meshes)
  const camera = new THREE.PerspectiveCamera(50, 1, 1, 5).translateZ(3)
  renderer.setDrawingBufferSize(SIZE, SIZE, resolution)
  renderer.setRenderTarget(target === 'canvas' ? null : new THREE.WebGLRenderTarget(size, size))
  renderer.render(scene, camera)
  if (target === 'canvas') return pictureOf(renderer.domElement)
  const pixels = new Uint8Array(size * size * 4)
  renderer.readRenderTargetPixels(renderer.getRenderTarget(), 0, 0, size, size, pixels)
  return turnedOver({ width: size, height: size, pixels })
}

/** A plane that cuts through a red one of three's own. */
const crossing = (material) => [
  new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material).rotateY(0.9),
  new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ color: 'red' })).rotateY(-0.4),
]

export function three(shaders) {
  const lights = [
    { colour: new THREE.Color(0.5, 0, 1), distance: 2 },
    { colour: [0, 3, 1], distance: 4 },
  ]
  const uniforms = { lights: { value: lights }, count: { value: 1 }, gain: { value: 1 }, image: { value: image } }
  const ours = new THREE.RawShaderMaterial({ ...shaders.lit, uniforms })
  const builtIn = new THREE.MeshBasicMaterial({ color: new THREE.Color(0.25, 0.75, 0.75), map: image })
  const rows = new THREE.RawShaderMaterial(shaders.threeRows)

  for (const target of ['canvas', 'texture'])
    for (const resolution of [1, 2]) {
      const title = `${target}, resolution ${resolution}`
      const expected = draw(crossing(builtIn), target, resolution)
      const [left, right] = [10, 14].map((x) => colourAt(expected, x * resolution, 10 * resolution)[1])
      if (left === 0 || right !== 0) throw new Error('the planes do not cross')
      expectPicture(`sorting, ${title}`, draw(crossing(ours), target, resolution), expected)

      const picture = draw([new THREE.Mesh(new THREE.PlaneGeometry(2, 2), rows)], target, resolution)
      expectPicture(`rows, ${title}`, picture, (x, y) => [x / 64, (picture.height - y) / 64, 0.5])
    }
}
