import wgsl from './sunset.wgsl'
import { fragment, vertex } from './sunset.wgsl?glsl'
import hlsl from './sunset.wgsl?hlsl'
import msl from './sunset.wgsl?msl'

export const shaders = { WGSL: wgsl, MSL: msl, HLSL: hlsl, 'GLSL vertex': vertex, 'GLSL fragment': fragment }
