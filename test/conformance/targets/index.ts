import { oddCodeSuites } from '../suites/odd-code.js'
import * as glsl from './glsl.js'
import * as hlsl from './hlsl.js'
import * as js from './js.js'
import * as msl from './msl.js'
import * as spirv from './spirv.js'

const targets = [msl, hlsl, glsl, spirv, js]

export const targetSuites = [...targets.flatMap(({ suites }) => suites), ...oddCodeSuites]

/** By name: `run(rows, options)`, for rows in the format of the execution pack. */
export const runners = Object.assign({}, ...targets.map((target) => target.runners))
