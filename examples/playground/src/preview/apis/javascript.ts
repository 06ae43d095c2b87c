import type { Instantiate } from 'polyshade/client'
import type { JsProgram } from '../programs.js'
import { keyOf, type Resource } from '../resources.js'
import { rowBytes } from '../texels.js'
import type { Pipeline } from './pipeline.js'

export async function onJavaScript({ code }: JsProgram, name: string, resources: Resource[]): Promise<Pipeline> {
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))
  const { default: instantiate }: { default: Instantiate } = await import(/* @vite-ignore */ url)
  URL.revokeObjectURL(url)

  const memory = new Map<Resource, Uint8Array<ArrayBuffer>>()
  function bindingFor(resource: Resource): object {
    if (resource.kind === 'sampler') return resource.descriptor
    const data = new Uint8Array(
      'size' in resource ? resource.size : rowBytes(resource) * resource.height * resource.layers,
    )
    memory.set(resource, data)
    if (resource.kind !== 'texture') return data
    const { width, height, layers, format } = resource
    return { width, height, depthOrArrayLayers: layers, format, data }
  }
  const instance = instantiate({
    bindings: Object.fromEntries(resources.map((each) => [keyOf(each), bindingFor(each)])),
  })

  return {
    isLost: false,
    write: (resource, bytes) => memory.get(resource)?.set(new Uint8Array(bytes)),
    read: async (resource) => memory.get(resource)?.buffer ?? new ArrayBuffer(),
    draw(width, height) {
      const colours = instance.draw(name, { width, height })
      const pixels = new Uint8ClampedArray(colours.length)
      for (let i = 0; i < pixels.length; i++) pixels[i] = i % 4 === 3 ? 255 : 255 * colours[i]
      return createImageBitmap(new ImageData(pixels, width))
    },
    dispatch: async (x, y) => instance.dispatch(name, x, y),
    dispose() {},
  }
}
