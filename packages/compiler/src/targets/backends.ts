// Written by `pnpm targets`, from the registry of targets. Do not edit it.

import { glsl } from './glsl/index.js'
import { hlsl } from './hlsl/index.js'
import { js } from './js/index.js'
import { msl } from './msl/index.js'
import type { AnyBackend } from './shared/backend.js'
import { spirv } from './spirv/index.js'
import { webgl2 } from './webgl2/index.js'
import { wgsl } from './wgsl/index.js'

export const BACKENDS: readonly AnyBackend[] = [wgsl, msl, hlsl, glsl, spirv, js, webgl2]
