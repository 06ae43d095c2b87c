import { create } from 'webgpu'

/** Exported to keep it alive: Dawn crashes if its instance is collected while a device is in use. */
export const gpu = create(['backend=null'])
const adapter = (await gpu.requestAdapter()) as GPUAdapter
const device = await adapter.requestDevice({ requiredFeatures: [...adapter.features] as GPUFeatureName[] })

/** Dawn parses and validates within this call, and only reports later. */
export const validateByTint = (code: string): unknown => device.createShaderModule({ code })

export async function isAcceptedByTint(code: string): Promise<boolean> {
  device.pushErrorScope('validation')
  validateByTint(code)
  return (await device.popErrorScope()) === null
}
