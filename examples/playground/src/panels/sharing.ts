import { byId } from '../dom.js'
import { fragmentFor, holdsShader, LinkError, sourceIn } from '../links.js'

/** In characters. Chat and mail programs may cut a longer link. */
const LONG_LINK = 8000

/** Makes a link to the text in the editor, opens the link in the address bar, and says what came of either. */
export class Sharing {
  private readonly field = byId<HTMLInputElement>('link')

  constructor(
    currentSource: () => string,
    private readonly onShared: (source: string) => void,
  ) {
    const close = (): void => {
      this.say(undefined)
      byId('share').focus()
    }
    byId('share').addEventListener('click', () => this.reporting(() => this.share(currentSource())))
    byId('close-sharing').addEventListener('click', close)
    byId('sharing').addEventListener('keydown', ({ key }) => key === 'Escape' && close())
    addEventListener('hashchange', () => this.follow())
  }

  /** Opens the address bar's shader, if it has one. */
  follow(): Promise<void> {
    const { hash } = location
    return this.reporting(async () => {
      if (!holdsShader(hash)) return
      const source = await sourceIn(hash)
      if (location.hash !== hash) return
      this.onShared(source)
      this.say('This shader came in a link. An edit starts a new draft, and your own stay in the list.')
    })
  }

  /** The editor now holds another text than the link did, so a reload must not bring the link back. */
  leave(): void {
    this.say(undefined)
    if (holdsShader(location.hash)) history.replaceState(null, '', location.pathname + location.search)
  }

  private async share(source: string): Promise<void> {
    const link = new URL(await fragmentFor(source), location.href).href
    let outcome = 'Link copied.'
    try {
      await navigator.clipboard.writeText(link)
    } catch {
      outcome = 'Copy this link.'
    }
    this.say(link.length > LONG_LINK ? `${outcome} It is long, and some programs may cut it.` : outcome, link)
    this.field.focus()
    this.field.setSelectionRange(0, link.length, 'backward')
  }

  private async reporting(attempt: () => Promise<void>): Promise<void> {
    try {
      await attempt()
    } catch (thrown) {
      if (!(thrown instanceof LinkError)) throw thrown
      this.say(thrown.message)
      byId('sharing').classList.add('warning')
    }
  }

  private say(message: string | undefined, link = ''): void {
    byId('sharing').hidden = !message
    byId('sharing').classList.remove('warning')
    byId('sharing-message').textContent = message ?? ''
    this.field.value = link
    this.field.hidden = !link
  }
}
