export const canvas = document.querySelector('canvas') as HTMLCanvasElement

/** The side of the canvas, in CSS pixels. */
export const size = canvas.clientWidth

/** What the address asks for, such as `?texture`. */
export const asked = new URLSearchParams(location.search)

/** Draws every frame, or for those who prefer less motion only when `redraw` is called. */
export function animate(api: string, draw: (seconds: number) => void): { redraw(): void } {
  const isStill = matchMedia('(prefers-reduced-motion)').matches
  const frame = (milliseconds: number): void => {
    draw(isStill ? 0 : milliseconds / 1000)
    ;(document.querySelector('p') as HTMLElement).textContent = `Drawn with ${api}.`
    if (!isStill) requestAnimationFrame(frame)
  }
  requestAnimationFrame(frame)
  return { redraw: () => void (isStill && requestAnimationFrame(frame)) }
}
