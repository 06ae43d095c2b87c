import { mat4, type Vec3, vec3 } from 'wgpu-matrix'
import { Camera, World } from '../shaders/columns.wgsl?variants'

/** Where the viewer stands, as angles around the island and above the sea. */
export interface Orbit {
  turn: number
  tilt: number
}

/** The bytes of one frame's uniform buffers. Both APIs take the same. */
export interface Frame {
  world: ArrayBuffer
  camera: ArrayBuffer
  /** The camera's mirror image under the sea. */
  mirrorCamera: ArrayBuffer
}

const UP = [0, 1, 0]
const FOCUS = vec3.create(0, 2.9, 0)
const RANGE = 34

const sun = vec3.normalize([-0.9, 0.26, -0.05])
// Both APIs take WebGPU's clip space, with depth from 0 to 1. The GLSL converts it.
const worldToSun = mat4.multiply(mat4.ortho(-24, 24, -9, 14, -30, 70), mat4.lookAt(sun, [0, 0, 0], UP))

function packCamera(position: Vec3, focus: Vec3, aspect: number): ArrayBuffer {
  // A narrow window gets a wider lens, so that the island fits.
  const lens = mat4.perspective(2 * Math.atan(0.34 * Math.max(1, 1.4 / aspect)), aspect, 1, 100)
  const worldToClip = mat4.multiply(lens, mat4.lookAt(position, focus, UP))
  return Camera.pack({ worldToClip, clipToWorld: mat4.inverse(worldToClip), position })
}

export function frameAt(time: number, { turn, tilt }: Orbit, aspect: number): Frame {
  const angle = turn + time * 0.04
  const direction = [Math.sin(angle) * Math.cos(tilt), Math.sin(tilt), Math.cos(angle) * Math.cos(tilt)]
  const position = vec3.addScaled(FOCUS, direction, RANGE)
  const mirrored = (point: Vec3): Vec3 => vec3.multiply(point, [1, -1, 1])
  return {
    world: World.pack({ worldToSun, sun, time }),
    camera: packCamera(position, FOCUS, aspect),
    mirrorCamera: packCamera(mirrored(position), mirrored(FOCUS), aspect),
  }
}
