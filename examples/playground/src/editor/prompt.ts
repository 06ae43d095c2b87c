import h from 'crelt'
import { byId } from '../dom.js'

/**
 * Asks in the place of the editor's buttons: for a text if there is a `value`, and otherwise for a yes, which is `''`.
 * There is no answer if the user cancels or moves the focus elsewhere.
 */
export function prompt(question: string, action: string, value?: string): Promise<string | undefined> {
  const plain = { autocapitalize: 'off', autocomplete: 'off', autocorrect: 'off', spellcheck: 'false' }
  const input = value === undefined ? undefined : Object.assign(document.createElement('input'), { value })
  const submit = h('button', { class: 'primary', 'aria-describedby': 'question' }, action)
  const cancel = h('button', { type: 'button' }, 'Cancel')
  const label = h('label', h('span', { id: 'question' }, question), input && h(input, plain))
  const form = h('form', { id: 'prompt', class: 'bar' }, label, submit, cancel)
  byId('commands').before(form)
  ;(input ?? submit).focus()
  input?.select()

  return new Promise((resolve) => {
    const ending = new AbortController()
    const end = (answer?: string): void => {
      ending.abort()
      form.remove()
      resolve(answer)
    }
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      end(input?.value.trim() ?? '')
    })
    form.addEventListener('keydown', ({ key }) => key === 'Escape' && end())
    cancel.addEventListener('click', () => end())
    addEventListener('focusin', () => form.contains(document.activeElement) || end(), { signal: ending.signal })
  })
}
