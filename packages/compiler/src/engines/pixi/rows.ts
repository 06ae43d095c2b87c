// On WebGL, Pixi draws a texture with WebGPU's rows, and the canvas with them reversed. Its own uniforms tell which it
// is, and how high, so they stand in for those that dynamic orientation adds.
import { required } from '../../invariant.js'
import * as build from '../../ir/build.js'
import type { Expression } from '../../ir/expression.js'
import { type EntryFunc, type Module, withFunctions } from '../../ir/module.js'
import type { Variable } from '../../ir/symbols.js'
import { F32 } from '../../ir/types.js'
import { boundNamesOf } from '../../targets/glsl/bound-names.js'
import type { Job } from '../../targets/glsl/job.js'
import { plainUniform } from '../../targets/glsl/loose-uniforms.js'
import { supply } from '../shared/glsl.js'
import { FILTER, MESH, type Role } from './own-uniforms.js'

const OWN = [FILTER, ...MESH].flatMap(({ struct }) => struct.members)

/** For each purpose, the uniform that tells it and the way to read that. An orientation of 0 is the canvas. */
const SOURCES = {
  orientation: { filter: ['uOutputTexture', 'step(0.0, $0.z)'], mesh: ['uProjectionMatrix', 'step(0.0, $0[1].y)'] },
  'target-height': { filter: ['uGlobalFrame', '$0.w'], mesh: ['uResolution', '$0.y'] },
}

export function orientRows(module: Module, job: Job, program: readonly EntryFunc[], role: Role): Module {
  const added: Variable[] = []
  const read = ([name, template]: readonly string[]): Expression => {
    const { type } = required(OWN.find((member) => member.name === name))
    const rival = boundNamesOf(job, program).find((bound) => bound.name === name && bound.type !== type)
    if (rival)
      job.refuse(rival.at, `a ${rival.kind} '${name}' beside its own`, "rename it: Pixi's tells which way the rows run")
    let uniform = [...job.fixedNames].find(([, fixed]) => fixed === name)?.[0]
    if (!uniform) added.push((uniform = plainUniform(job, name, type)))
    return build.native(F32, template, [build.read(uniform)])
  }

  const { functions, globals } = supply(module, job, (purpose) => {
    if (purpose !== 'orientation' && purpose !== 'target-height') return undefined
    const { filter, mesh } = SOURCES[purpose]
    if (role !== 'either') return read(role === 'filter' ? filter : mesh)
    // A mesh leaves a filter's uniforms at 0.
    return build.native(F32, '($0 != 0.0 ? $1 : $2)', [read(['uOutputTexture', '$0.z']), read(filter), read(mesh)])
  })
  return withFunctions(module, functions, [...added, ...globals])
}
