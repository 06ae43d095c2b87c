declare module '*.wgsl' {
  const shader: import('./client.js').Config extends { target: 'glsl' } ? import('./client.js').GlslProgram : string
  export default shader
  export const entryPoints: import('@polyshade/compiler').OutputEntryPoint[]
  export const vertex: typeof shader extends string ? never : string | undefined
  export const fragment: typeof vertex
  export const compute: typeof vertex
}

declare module '*.wgsl?wgsl' {
  const code: string
  export default code
  export const entryPoints: import('@polyshade/compiler').OutputEntryPoint[]
}

declare module '*.wgsl?glsl' {
  const program: import('./client.js').GlslProgram
  export default program
  export const entryPoints: import('@polyshade/compiler').OutputEntryPoint[]
  export const vertex: string | undefined
  export const fragment: string | undefined
  export const compute: string | undefined
}

declare module '*.wgsl?msl' {
  export { default, entryPoints } from '*.wgsl?wgsl'
}

declare module '*.wgsl?hlsl' {
  export { default, entryPoints } from '*.wgsl?wgsl'
}

declare module '*&wgsl' {
  export { default, entryPoints } from '*.wgsl?wgsl'
}

declare module '*&msl' {
  export { default, entryPoints } from '*.wgsl?wgsl'
}

declare module '*&hlsl' {
  export { default, entryPoints } from '*.wgsl?wgsl'
}

declare module '*&glsl' {
  export { compute, default, entryPoints, fragment, vertex } from '*.wgsl?glsl'
}
