import h from 'crelt'
import type { Build } from '../compiler/report.js'
import { byId } from '../dom.js'
import type { Painting } from '../preview/painter.js'
import type { PreviewPlan } from '../preview/plan.js'
import { Player } from '../preview/player.js'
import type { Api } from '../preview/programs.js'
import { feedsIn } from '../preview/resources.js'
import { valuesView } from './values.js'

/** In the order in which they are tried. */
const APIS: Api[] = ['webgpu', 'webgl2', 'js']
const API_LABELS: Record<Api, string> = { webgpu: 'WebGPU', webgl2: 'WebGL2', js: 'JavaScript' }

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
const ARROW_STEP = 0.05

/** The picture or the values, their buttons, and the notice that says when they are not the text's. */
export class PreviewPanel {
  private readonly canvas = byId<HTMLCanvasElement>('canvas')
  private readonly context = this.canvas.getContext('bitmaprenderer')
  private readonly apis = byId<HTMLSelectElement>('api')
  private readonly automatic = new Option('Automatic')
  private readonly player = new Player(byId('stage'), {
    onStart: (plan, api) => this.started(plan, api),
    onFault: (message) => this.settle(message),
    onFrame: (painting, time) => this.present(painting, time),
  })
  private preview: Build['preview'] | undefined
  /** As JSON, so that an edit to a comment or a change of tab links nothing. */
  private planned: string | undefined = ''
  /** The entry point whose result is on show. */
  private shown: string | undefined
  private hasErrors = false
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
    this.apis.append(this.automatic, ...APIS.map((api) => new Option(API_LABELS[api], api)))
    this.apis.addEventListener('change', () => {
      this.forget()
      this.start()
      this.explain()
    })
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
      this.preview = preview
      this.start()
    }
    this.explain()
  }

  private start(): void {
    const { preview } = this
    const plan = preview && 'programs' in preview ? preview : undefined
    if (!plan || plan.name !== this.shown) this.forget()
    this.isLoading = plan !== undefined
    this.fault = preview && 'reason' in preview ? preview.reason : undefined
    if (plan)
      this.player.show(
        plan,
        APIS.filter((api) => this.automatic.selected || api === this.apis.value),
      )
  }

  private forget(): void {
    this.player.stop()
    this.shown = undefined
    byId('feeds').replaceChildren()
  }

  private started(plan: PreviewPlan, api: Api): void {
    this.shown = plan.name
    if (this.automatic.selected) this.automatic.text = `Auto: ${API_LABELS[api]}`
    byId('preview').dataset.stage = plan.workgroups ? 'compute' : 'fragment'
    byId('feeds').replaceChildren(...captionOf(plan))
    this.settle(undefined)
  }

  private settle(fault: string | undefined): void {
    this.isLoading = false
    this.fault = fault
    this.explain()
  }

  private present({ picture, buffers }: Painting, time: number | undefined): void {
    const { canvas } = this
    const size = picture && `${picture.width} × ${picture.height}`
    byId('clock').textContent = [time !== undefined && `${time.toFixed(1)} s`, size].filter(Boolean).join(' · ')
    canvas.hidden = !picture
    if (picture) {
      const { width, height } = picture
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
      this.context?.transferFromImageBitmap(picture)
    }
    byId('values').hidden = buffers.length === 0
    byId('values').replaceChildren(...buffers.flatMap(valuesView))
  }

  private explain(): void {
    const why = this.hasErrors ? 'The shader has errors.' : this.fault
    const panel = byId('preview')
    panel.dataset.state = this.shown ? (why ? 'kept' : 'live') : 'none'
    panel.ariaBusy = String(this.isLoading)
    const notice = byId('preview-notice')
    const title = this.shown ? `Last good ${this.canvas.hidden ? 'values' : 'picture'}` : 'No preview'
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
    canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
      // The picture keeps its shape, and may leave a margin.
      const { width, height, clientWidth, clientHeight } = canvas
      const scale = Math.min(clientWidth / width, clientHeight / height)
      moveTo(0.5 + (offsetX - clientWidth / 2) / (scale * width), 0.5 + (offsetY - clientHeight / 2) / (scale * height))
    })
    canvas.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key]
      if (!arrow) return
      event.preventDefault()
      moveTo(x + arrow[0] * ARROW_STEP, y + arrow[1] * ARROW_STEP)
    })
  }
}

/** What is run, what it is given, and what it is not. */
function captionOf({ name, resources, workgroups, skipsVertex }: PreviewPlan): HTMLElement[] {
  const feeds = feedsIn(resources)
  const zeroes = feeds.filter(({ quantity }) => !quantity).map(({ path }) => path)
  const remarks = [
    ...(skipsVertex ? ['the vertex shader is not run'] : []),
    ...(zeroes.length > 0 ? [`left at zero: ${zeroes.join(', ')}`] : []),
  ].join('; ')
  const chip = (text: string | undefined, title: string): HTMLElement[] =>
    text ? [h('span', { class: 'chip', title }, text)] : []
  return [
    h('code', `${name}()`),
    ...feeds.flatMap(({ path, quantity }) => chip(quantity, path)),
    ...resources.flatMap((resource) => (resource.kind === 'texture' ? chip(resource.picture, resource.name) : [])),
    ...chip(workgroups && `${workgroups.join(' × ')} groups`, 'The workgroups of each dispatch'),
    h('span', { title: remarks }, remarks),
  ]
}
