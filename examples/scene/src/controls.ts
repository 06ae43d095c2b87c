import type { Target } from './view.js'
import type { Orbit } from './world/frame.js'

const form = document.querySelector('form') as HTMLFormElement
const targets = form.elements.namedItem('target') as RadioNodeList
const message = form.querySelector('output') as HTMLOutputElement

export const pause = form.elements.namedItem('paused') as HTMLInputElement
pause.checked = matchMedia('(prefers-reduced-motion: reduce)').matches

/** Calls `open` now and at each flip of the switch, one call at a time. If it fails, the switch flips back. */
export function addSwitch(first: Target, open: (target: Target) => Promise<void>): void {
  let current = first
  let queue = Promise.resolve()

  async function choose(target: Target): Promise<void> {
    try {
      await open(target)
      current = target
      message.value = ''
    } catch (error) {
      message.value = (error as Error).message
    }
    targets.value = current
  }

  const enqueue = (target: Target): void => {
    queue = queue.then(() => choose(target))
  }
  for (const input of targets) input.addEventListener('change', () => enqueue(input.value as Target))
  enqueue(first)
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
