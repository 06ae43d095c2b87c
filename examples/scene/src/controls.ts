import { pickTarget, type Target } from './view.js'
import type { Orbit } from './world/frame.js'

const form = document.querySelector('form') as HTMLFormElement
const targets = form.elements.namedItem('target') as RadioNodeList
const message = form.querySelector('output') as HTMLOutputElement

export const pause = form.elements.namedItem('paused') as HTMLInputElement
pause.checked = matchMedia('(prefers-reduced-motion: reduce)').matches

/** If it is the scene that resets the GPU, drawing again would never end. */
const MOST_RECOVERIES = 3

/**
 * Calls `open` now and at each flip of the switch, one call at a time. If it fails, the switch flips back.
 * Returns the function to call when what was opened is lost.
 */
export function addSwitch(open: (target: Target) => Promise<void>): () => void {
  let current: Target | undefined
  let recoveries = 0
  let queue = Promise.resolve()

  async function choose(pick: () => Target | Promise<Target>): Promise<void> {
    try {
      const target = await pick()
      await open(target)
      current = target
      message.value = ''
    } catch (error) {
      message.value = (error as Error).message
    }
    for (const input of targets) input.checked = input.value === current
  }

  function enqueue(pick: () => Target | Promise<Target>): void {
    queue = queue.then(() => choose(pick))
  }

  for (const input of targets)
    input.addEventListener('change', () => {
      recoveries = 0
      enqueue(() => input.value as Target)
    })
  enqueue(pickTarget)

  return () =>
    enqueue(() => {
      const lost = current
      current = undefined
      if (++recoveries > MOST_RECOVERIES)
        throw new Error('The browser keeps taking the GPU away. Choose an API to try again.')
      return pickTarget(lost)
    })
}

/** An orbit that follows drags on the canvas. */
export function createOrbit(onChange: () => void): Orbit {
  const orbit = { turn: -0.1, tilt: 0.12 }
  addEventListener('pointermove', ({ target, buttons, movementX, movementY }) => {
    if (!buttons || !(target instanceof HTMLCanvasElement)) return
    orbit.turn -= movementX * 0.005
    orbit.tilt = Math.min(Math.max(orbit.tilt + movementY * 0.005, 0), 1.2)
    onChange()
  })
  return orbit
}
