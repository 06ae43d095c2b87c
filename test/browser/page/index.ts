// What the page offers to the suites, as the global `polyshadePage`.
export { runRuntimeCase } from './runtime-cases.js'
export { compileWebGl, drawWebGl } from './webgl.js'
export { drawWebGpu } from './webgpu.js'
