// Written by `pnpm targets`, from the registry of targets. Do not edit it.

declare module '*.wgsl' {
  const shader: import('./client.js').AnyShaders[import('./client.js').PlainTarget]
  export default shader
  export const {
    vertex,
    fragment,
    compute,
    entryPoints,
    reflection,
    onUpdate,
  }: import('./client.js').StagedModule<typeof shader>
}

declare module '*.wesl' {
  export * from '*.wgsl'
  export { default } from '*.wgsl'
}

declare module '*.wgsl?wgsl' {
  const shader: string
  export default shader
  export const { entryPoints, reflection, onUpdate }: import('./client.js').ShaderModule<typeof shader>
}

declare module '*.wesl?wgsl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*&wgsl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*.wgsl?msl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*.wesl?msl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*&msl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*.wgsl?hlsl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*.wesl?hlsl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*&hlsl' {
  export * from '*.wgsl?wgsl'
  export { default } from '*.wgsl?wgsl'
}

declare module '*.wgsl?glsl' {
  const shader: import('./client.js').GlslProgram
  export default shader
  export const {
    vertex,
    fragment,
    compute,
    entryPoints,
    reflection,
    onUpdate,
  }: import('./client.js').StagedModule<typeof shader>
}

declare module '*.wesl?glsl' {
  export * from '*.wgsl?glsl'
  export { default } from '*.wgsl?glsl'
}

declare module '*&glsl' {
  export * from '*.wgsl?glsl'
  export { default } from '*.wgsl?glsl'
}

declare module '*.wgsl?spirv' {
  const shader: import('./client.js').AnyShaders['spirv']
  export default shader
  export const { entryPoints, reflection, onUpdate }: import('./client.js').ShaderModule<typeof shader>
}

declare module '*.wesl?spirv' {
  export * from '*.wgsl?spirv'
  export { default } from '*.wgsl?spirv'
}

declare module '*&spirv' {
  export * from '*.wgsl?spirv'
  export { default } from '*.wgsl?spirv'
}

declare module '*.wgsl?js' {
  const shader: import('./client.js').AnyShaders['js']
  export default shader
  export const { entryPoints, reflection, onUpdate }: import('./client.js').ShaderModule<typeof shader>
}

declare module '*.wesl?js' {
  export * from '*.wgsl?js'
  export { default } from '*.wgsl?js'
}

declare module '*&js' {
  export * from '*.wgsl?js'
  export { default } from '*.wgsl?js'
}

declare module '*.wgsl?webgl2' {
  export * from '*.wgsl?glsl'
  export { default } from '*.wgsl?glsl'
}

declare module '*.wesl?webgl2' {
  export * from '*.wgsl?glsl'
  export { default } from '*.wgsl?glsl'
}

declare module '*&webgl2' {
  export * from '*.wgsl?glsl'
  export { default } from '*.wgsl?glsl'
}

declare module '*.wgsl?pixi' {
  const shader: import('./client.js').PixiShader
  export default shader
  export const { entryPoints, reflection, onUpdate }: import('./client.js').ShaderModule<typeof shader>
}

declare module '*.wesl?pixi' {
  export * from '*.wgsl?pixi'
  export { default } from '*.wgsl?pixi'
}

declare module '*&pixi' {
  export * from '*.wgsl?pixi'
  export { default } from '*.wgsl?pixi'
}

declare module '*.wgsl?three' {
  const shader: import('./client.js').ThreeShader
  export default shader
  export const { entryPoints, reflection, onUpdate }: import('./client.js').ShaderModule<typeof shader>
}

declare module '*.wesl?three' {
  export * from '*.wgsl?three'
  export { default } from '*.wgsl?three'
}

declare module '*&three' {
  export * from '*.wgsl?three'
  export { default } from '*.wgsl?three'
}

declare module '*.wgsl?luma' {
  const shader: import('./client.js').LumaShader
  export default shader
  export const { entryPoints, reflection, onUpdate }: import('./client.js').ShaderModule<typeof shader>
}

declare module '*.wesl?luma' {
  export * from '*.wgsl?luma'
  export { default } from '*.wgsl?luma'
}

declare module '*&luma' {
  export * from '*.wgsl?luma'
  export { default } from '*.wgsl?luma'
}

declare module '*.wgsl?variants' {
  const all: import('./client.js').Variants
  export default all
  export const {
    wgsl,
    msl,
    hlsl,
    glsl,
    spirv,
    entryPoints,
    reflection,
    onUpdate,
  }: import('./client.js').SetModule<typeof all>
  export const js: import('./client.js').JsOfSet<typeof all>
}

declare module '*.wesl?variants' {
  export * from '*.wgsl?variants'
  export { default } from '*.wgsl?variants'
}

declare module '*&variants' {
  export * from '*.wgsl?variants'
  export { default } from '*.wgsl?variants'
}

declare module '*.wgsl?lazy-variants' {
  const all: import('./client.js').LazyVariants
  export default all
  export const {
    wgsl,
    msl,
    hlsl,
    glsl,
    spirv,
    entryPoints,
    reflection,
    onUpdate,
  }: import('./client.js').SetModule<typeof all>
  export const js: import('./client.js').JsOfSet<typeof all>
}

declare module '*.wesl?lazy-variants' {
  export * from '*.wgsl?lazy-variants'
  export { default } from '*.wgsl?lazy-variants'
}

declare module '*&lazy-variants' {
  export * from '*.wgsl?lazy-variants'
  export { default } from '*.wgsl?lazy-variants'
}

declare module '*.wgsl?unchecked' {
  const piece: string
  export default piece
  /** Calls back with the new module after each edit, in a dev server. Gives a function that stops it. */
  export function onUpdate(listener: (next: typeof import('*.wgsl?unchecked')) => void): () => void
}

declare module '*.wesl?unchecked' {
  export * from '*.wgsl?unchecked'
  export { default } from '*.wgsl?unchecked'
}

declare module '*&unchecked' {
  export * from '*.wgsl?unchecked'
  export { default } from '*.wgsl?unchecked'
}

declare module '*.wgsl?tsl'

declare module '*.wesl?tsl'

declare module '*&tsl'
