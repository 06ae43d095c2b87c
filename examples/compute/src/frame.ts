import { mat4 } from 'wgpu-matrix'
import { Frame } from './shaders/simulate.wgsl'

export const NIGHT = [0.016, 0.02, 0.05, 1]

const FAR_AWAY = [9, 9] as const
const view = mat4.lookAt([0, -5.2, 2.6], [0, 0, 0.65], [0, 0, 1])

/** The uniform buffer's bytes. Each event writes the members that it knows, in place. */
export const frameBytes = new DataView(new ArrayBuffer(Frame.size))

export function followWindow(canvas: HTMLCanvasElement): void {
  function resize(): void {
    const scale = Math.min(devicePixelRatio, 2)
    canvas.width = Math.max(1, innerWidth * scale)
    canvas.height = Math.max(1, innerHeight * scale)
    const aspect = canvas.width / canvas.height
    const lens = mat4.perspective(2 * Math.atan(0.33 / Math.min(aspect, 1)), aspect, 1, 20)
    const worldToClip = mat4.multiply(lens, view)
    Frame.write(
      { worldToClip, clipToWorld: mat4.inverse(worldToClip), size: [canvas.width, canvas.height] },
      frameBytes,
    )
  }
  addEventListener('resize', resize)
  resize()
}

export function followPointer(canvas: HTMLCanvasElement): void {
  const leave = (): void => Frame.write({ pointer: FAR_AWAY }, frameBytes)
  canvas.addEventListener('pointermove', ({ x, y }) =>
    Frame.write({ pointer: [(2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight] }, frameBytes),
  )
  canvas.addEventListener('pointerleave', leave)
  leave()
}
