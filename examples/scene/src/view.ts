import { type PickedVariant, pickVariant } from 'polyshade/runtime'
import type { Renderer } from './renderer.js'
import { shaders } from './shaders.js'
import { createWebGlRenderer } from './webgl/renderer.js'
import { createWebGpuRenderer } from './webgpu/renderer.js'

export type Target = PickedVariant['target']

/** The page's canvas, and the renderer that draws on it. */
export interface View {
  canvas: HTMLCanvasElement
  renderer: Renderer
}

const RENDERERS = { wgsl: createWebGpuRenderer, glsl: createWebGlRenderer }

/** The preferred API if this browser has it, and otherwise the other. */
export async function pickTarget(preferred: Target = 'wgsl'): Promise<Target> {
  try {
    return (await pickVariant(shaders.columns, [preferred, preferred === 'wgsl' ? 'glsl' : 'wgsl'])).target
  } catch {
    throw new Error('This browser offers neither WebGPU nor WebGL2.')
  }
}

/** A canvas keeps its first kind of context for good, so each view has a new one. */
export async function openView(target: Target): Promise<View> {
  const canvas = document.createElement('canvas')
  const renderer = await RENDERERS[target](canvas)
  document.querySelector('canvas')?.replaceWith(canvas)
  return { canvas, renderer }
}

/** Gives the canvas a pixel for each of the screen's, up to a limit that keeps phones cool. */
export function fitView({ canvas, renderer }: View): void {
  const scale = Math.min(devicePixelRatio, 2)
  const [width, height] = [innerWidth, innerHeight].map((length) => Math.max(1, Math.round(length * scale)))
  if (canvas.width === width && canvas.height === height) return
  Object.assign(canvas, { width, height })
  renderer.resize()
}
