import h from 'crelt'
import type { Build } from '../compiler/report.js'
import { byId } from '../dom.js'
import type { PreviewPlan } from '../preview/plan.js'
import { type Loading, Player } from '../preview/player.js'

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const ARROW_STEP = 0.05

/** The canvas, its buttons, and the notice that says when the picture is not the text's. */
export class PreviewPanel {
  private readonly canvas = byId<HTMLCanvasElement>('canvas')
  private readonly player = new Player(
    this.canvas,
    (loading) => this.loaded(loading),
    ({ time, width, height }) => {
      byId('clock').textContent = `${time.toFixed(1)} s · ${width} × ${height}`
    },
  )
  /** The last plan as JSON, so that an edit to a comment or a change of tab links nothing. */
  private planned: string | undefined = ''
  private hasErrors = false
  private hasPicture = false
  private isLoading = true
  private fault: string | undefined

  constructor() {
    const pause = byId('pause')
    const setPaused = (isPaused: boolean): void => {
      pause.ariaPressed = String(isPaused)
      this.player.play(!isPaused)
    }
    setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches)
    pause.addEventListener('click', () => setPaused(pause.ariaPressed !== 'true'))
    byId('rewind').addEventListener('click', () => this.player.rewind())
    this.followPointer()
  }

  /** Another shader is on its way, for which this one's picture must not stand. */
  clear(): void {
    this.show(undefined, false)
  }

  show(preview: Build['preview'] | undefined, hasErrors: boolean): void {
    this.hasErrors = hasErrors
    const planned = JSON.stringify(preview)
    if (planned !== this.planned) {
      this.planned = planned
      const plan = preview && 'program' in preview ? preview : undefined
      this.isLoading = plan !== undefined
      this.fault = preview && 'reason' in preview ? preview.reason : undefined
      this.hasPicture &&= plan !== undefined
      if (!plan) byId('feeds').replaceChildren()
      this.player.show(plan)
    }
    this.explain()
  }

  private loaded({ plan, fault, hasPicture }: Loading): void {
    this.isLoading = false
    this.fault = fault
    this.hasPicture = hasPicture
    if (!fault) byId('feeds').replaceChildren(...captionOf(plan))
    this.explain()
  }

  private explain(): void {
    const why = this.hasErrors ? 'The shader has errors.' : this.fault
    const panel = byId('preview')
    panel.dataset.state = this.hasPicture ? (why ? 'kept' : 'live') : 'none'
    panel.ariaBusy = String(this.isLoading)
    const notice = byId('preview-notice')
    const title = this.hasPicture ? 'Last good picture' : 'No preview'
    if (notice.textContent !== `${title} ${why}`)
      notice.replaceChildren(...(why ? [h('strong', title), ` ${why}`] : []))
  }

  private followPointer(): void {
    const { canvas } = this
    let [x, y] = [0.5, 0.5]
    const moveTo = (...place: [number, number]): void => {
      ;[x, y] = place.map((share) => Math.min(Math.max(share, 0), 1))
      this.player.point(x, y)
    }
    canvas.addEventListener('pointermove', ({ offsetX, offsetY }) =>
      moveTo(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight),
    )
    canvas.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key]
      if (!arrow) return
      event.preventDefault()
      moveTo(x + arrow[0] * ARROW_STEP, y + arrow[1] * ARROW_STEP)
    })
  }
}

/** What is drawn, what it is given, and what it is not. */
function captionOf({ name, buffers, skipsVertex }: PreviewPlan): HTMLElement[] {
  const feeds = buffers.flatMap(({ feeds }) => feeds)
  const zeroes = feeds.filter(({ quantity }) => !quantity).map(({ path }) => path)
  const caveats = [
    ...(skipsVertex ? ['the vertex shader is not run'] : []),
    ...(zeroes.length > 0 ? [`left at zero: ${zeroes.join(', ')}`] : []),
  ].join('; ')
  return [
    h('code', `${name}()`),
    ...feeds.flatMap(({ path, quantity }) => (quantity ? h('span', { class: 'chip', title: path }, quantity) : [])),
    h('span', { title: caveats }, caveats),
  ]
}
