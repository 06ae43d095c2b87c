import * as THREE from 'three'
import { animate, asked, canvas, size } from './page.js'
import toon, { onUpdate, type ThreeUniforms } from './toon.wgsl?three'

const renderer = new THREE.WebGLRenderer({ canvas })
renderer.setDrawingBufferSize(size, size, devicePixelRatio)
// A raw material's colours are shown as they are, so three's own are told to be too.
renderer.outputColorSpace = THREE.LinearSRGBColorSpace

const uniforms: ThreeUniforms = { tint: { value: new THREE.Color(1, 0.55, 0.2) }, bands: { value: 4 } }
const material = new THREE.RawShaderMaterial({ ...toon, uniforms })

// The knot cuts through a ball that has one of three's own materials.
const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(0.8, 0.22, 128, 16), material)
const ball = new THREE.Mesh(new THREE.SphereGeometry(0.8), new THREE.MeshNormalMaterial())
const scene = new THREE.Scene().add(knot, ball)
const camera = new THREE.PerspectiveCamera(45, 1, 1, 10).translateZ(4.5)

const target = asked.has('texture') ? new THREE.WebGLRenderTarget(canvas.width, canvas.height) : null
const copy = new THREE.Scene()
copy.background = target?.texture ?? null

const { redraw } = animate('WebGL2', (seconds) => {
  knot.rotation.set(0.4, 0.3 + seconds / 2, 0)
  renderer.setRenderTarget(target)
  renderer.render(scene, camera)
  renderer.setRenderTarget(null)
  if (target) renderer.render(copy, camera)
})

onUpdate((next) => {
  Object.assign(material, next.default, { needsUpdate: true })
  redraw()
})
