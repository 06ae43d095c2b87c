// Dawn's null driver, which validates all and runs nothing.
import { create } from 'webgpu'
import { lazily } from './installation.js'

// Dawn crashes if its instance is collected while a device is in use.
const instance = lazily(() => create(['backend=null']))

/** An adapter gives one device. */
export const nullAdapter = () => instance().requestAdapter()

/** With every feature, and the default limits. */
export const nullDevice = lazily(async () => {
  const adapter = await nullAdapter()
  return adapter.requestDevice({ requiredFeatures: [...adapter.features] })
})
