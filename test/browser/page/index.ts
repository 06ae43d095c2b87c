// What the page offers to the suites, as the global `polyshadePage`.
export { createProgram } from 'polyshade/runtime'
export { runRuntimeCase } from './runtime-cases.js'
export { compileWebGl, createContext, drawWebGl } from './webgl.js'
export { drawWebGpu } from './webgpu.js'
