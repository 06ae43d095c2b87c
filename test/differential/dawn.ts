// Chrome's verdict on WGSL, from Dawn's null backend.
import { create } from 'webgpu'
import { validate } from '../../packages/compiler/src/index.js'

// Dawn crashes if its instance is collected while a device is in use.
const instances = []

export async function openDawn() {
  const gpu = create(['backend=null'])
  instances.push(gpu)
  const adapter = await gpu.requestAdapter()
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
