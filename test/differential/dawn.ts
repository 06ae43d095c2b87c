// Chrome's verdict on WGSL, from Dawn's null backend.
import { validate } from '../built.js'
import { nullAdapter } from '../oracles/dawn-null.js'

export async function openDawn() {
  const adapter = await nullAdapter()
  const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] })

  /** Nothing if both accept the text or both reject it; otherwise the one error. */
  async function disagreement(code) {
    device.pushErrorScope('validation')
    device.createShaderModule({ code })
    const theirs = await device.popErrorScope()
    const ours = validate(code).find(({ severity }) => severity === 'error')
    if (Boolean(ours) === Boolean(theirs)) return undefined
    return ours ? `only we reject it: ${ours.message}\n${ours.frame}` : `only Dawn rejects it: ${theirs.message}`
  }

  return { disagreement, close: () => device.destroy() }
}
