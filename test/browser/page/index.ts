// What the page offers to the suites, as the global `polyshadePage`.
export * as runtime from '@polyshade/runtime'
export { compileWebGl, createContext, drawWebGl } from './webgl.js'
export { drawWebGpu } from './webgpu.js'
