// Dawn's null driver, which validates all and runs nothing.
import { create } from 'webgpu'
import { lazily } from './installation.js'

// Dawn crashes if its instance is collected while a device is in use.
const instance = lazily(() => create(['backend=null']))

/** An adapter gives one device. */
export const nullAdapter = (options?) => instance().requestAdapter(options)

/** With every feature, and the default limits. */
export const nullDevice = lazily(async () => {
  const adapter = await nullAdapter()
  return adapter.requestDevice({ requiredFeatures: [...adapter.features] })
})

/** The same in compatibility mode: every feature but the one that would lift its rules. */
export const compatDevice = lazily(async () => {
  const adapter = await nullAdapter({ featureLevel: 'compatibility' })
  const requiredFeatures = [...adapter.features].filter((feature) => feature !== 'core-features-and-limits')
  return adapter.requestDevice({ requiredFeatures })
})
