import { byId } from '../dom.js'
import { recall, remember } from '../storage.js'

/** Follows the system until the button is pressed. */
export function startThemeSwitch(): void {
  const button = byId('theme')
  const system = matchMedia('(prefers-color-scheme: dark)')
  let chosen = recall('theme')
  const isDark = (): boolean => (chosen ? chosen === 'dark' : system.matches)
  const apply = (): void => {
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light'
    button.ariaPressed = String(isDark())
  }
  system.addEventListener('change', apply)
  button.addEventListener('click', () => {
    chosen = isDark() ? 'light' : 'dark'
    remember('theme', chosen)
    apply()
  })
  apply()
}
