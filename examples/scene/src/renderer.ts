import type { Frame } from './world/frame.js'

/** Draws the scene in four passes: the shadow map, the mirror image, the scene itself, and post-processing. */
export interface Renderer {
  /** Resolves once the context or the device is gone, whether the browser or `dispose` took it. */
  lost: Promise<unknown>
  /** Builds the programs again, from the latest shaders. Buffers and textures stay. */
  relink(): void
  /** Follows the canvas's size. */
  resize(): void
  draw(frame: Frame): void
  dispose(): void
}

export const SHADOW_MAP_SIZE = 2048
export const SAMPLE_COUNT = 4

/** By their names in the shaders. Polyshade's runtime takes WebGPU's descriptors too. */
export const SAMPLERS = {
  nearer: { magFilter: 'linear', minFilter: 'linear', compare: 'less' },
  clamped: { magFilter: 'linear', minFilter: 'linear' },
  tiled: {
    magFilter: 'linear',
    minFilter: 'linear',
    mipmapFilter: 'linear',
    addressModeU: 'repeat',
    addressModeV: 'repeat',
  },
} as const
