import type { Storage, Texture, Uniforms } from '../resources.js'

/** One entry point with its resources, on one API. */
export interface Pipeline {
  /** The browser has taken the device or the context away, so results are wrong and errors say little. */
  readonly isLost: boolean
  /** Replaces all of a resource's contents. */
  write(resource: Uniforms | Storage | Texture, bytes: ArrayBuffer): void
  /** Of a texture, at least its first layer. */
  read(resource: Storage | Texture): Promise<ArrayBuffer>
  /** Resolves once the picture is drawn, so that frames never queue up. A trial may look harder for endless loops. */
  draw(width: number, height: number, isTrial: boolean): Promise<ImageBitmap>
  dispatch(x: number, y: number): Promise<void>
  dispose(): void
}

/** The name of an error after which the pipeline is worth making again. */
export const LOST = 'Lost'
