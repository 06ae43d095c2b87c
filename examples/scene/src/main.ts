import { addSwitch, createOrbit, pause } from './controls.js'
import { onShaderEdit } from './shaders.js'
import { fitView, openView, type View } from './view.js'
import { frameAt } from './world/frame.js'

// The clock and the orbit belong to no renderer, so they outlive both a switch and an edit.
const orbit = createOrbit(requestDraw)
let time = 0
let lastDrawn = 0
let view: View | undefined
let request = 0

function requestDraw(): void {
  request ||= requestAnimationFrame(draw)
}

function draw(now: number): void {
  request = 0
  if (!view) return
  if (!pause.checked) {
    time += Math.min((now - lastDrawn) / 1000, 0.1)
    requestDraw()
  }
  lastDrawn = now
  fitView(view)
  view.renderer.draw(frameAt(time, orbit, view.canvas.width / view.canvas.height))
}

addEventListener('resize', requestDraw)
pause.addEventListener('change', requestDraw)

onShaderEdit(() => {
  view?.renderer.relink()
  requestDraw()
})

const recover = addSwitch(async (target) => {
  const next = await openView(target)
  view?.renderer.dispose()
  view = next
  requestDraw()
  void next.renderer.lost.then(() => {
    if (view !== next) return
    view = undefined
    recover()
  })
})
