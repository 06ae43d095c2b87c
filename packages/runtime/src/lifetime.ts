import { fail } from './fail.js'
import type { Context } from './gl.js'

/** A restored context is no longer lost, but all that it held is gone. */
const losses = new WeakMap<Context, { count: number }>()

export interface Lifetime {
  /** Throws if the context has been lost since this began. */
  requireContext(): void
  /** Also throws once it has ended. */
  require(): void
  /** Whether there is anything to delete. */
  end(): boolean
}

/** That of something made now. `subject` names it in messages. */
export function beginLifetime(gl: Context, subject: string): Lifetime {
  const lost = losses.get(gl) ?? { count: 0 }
  if (!losses.has(gl)) gl.canvas.addEventListener('webglcontextlost', () => lost.count++)
  losses.set(gl, lost)
  const { count } = lost
  let hasEnded = false
  const requireContext = (): void => {
    if (gl.isContextLost()) fail('the WebGL context is lost')
    if (lost.count > count) fail(`the WebGL context was lost, and ${subject} with it; make it again`)
  }
  requireContext()
  return {
    requireContext,
    require() {
      requireContext()
      if (hasEnded) fail(`${subject} was disposed`)
    },
    end() {
      hasEnded = true
      return lost.count === count
    },
  }
}
