import type { Reflection } from 'polyshade/compiler'
import type { GlslProgram } from 'polyshade/runtime'
import * as columns from './shaders/columns.wgsl?variants'
import * as post from './shaders/post.wgsl?variants'
import * as sea from './shaders/sea.wgsl?variants'
import * as shadow from './shaders/shadow.wgsl?variants'

/** What the renderers need of a `?variants` import. */
export interface Shader {
  wgsl: string
  glsl: GlslProgram
  reflection: Reflection
}

/** Always the latest version of each. */
export const shaders = { shadow, columns, sea, post }

/** Calls back after each edit in the dev server. It does nothing in production. */
export function onShaderEdit(listener: () => void): void {
  for (const [name, { onUpdate }] of Object.entries(shaders))
    onUpdate((next, { structsChanged }) => {
      // The buffers were packed for the old structs.
      if (structsChanged) return location.reload()
      Object.assign(shaders, { [name]: next })
      listener()
    })
}
